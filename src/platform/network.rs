//! The one socket to the server, and the file that says whether there is a server.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Response, WebSocket};

use super::{Pending, page};

pub enum SocketEvent {
    Opened,
    Said(String),
    Closed,
}

/// A socket with its listener, which must last as long as the socket can call it.
type Connection = (WebSocket, Closure<dyn Fn(Event)>);

thread_local! {
    static SOCKET: RefCell<Option<Connection>> = const { RefCell::new(None) };
}

/// Opens a socket in place of any other. Returns whether the browser allowed it.
pub fn connect(handle: impl Fn(SocketEvent) + 'static) -> bool {
    disconnect();
    let address = page::address().replacen("http", "ws", 1) + "socket";
    let Ok(socket) = WebSocket::new(&address) else { return false };
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        handle(match event.type_().as_str() {
            "open" => SocketEvent::Opened,
            "close" => SocketEvent::Closed,
            _ => SocketEvent::Said(
                event.unchecked_into::<MessageEvent>().data().as_string().unwrap_or_default(),
            ),
        });
    });
    listen(&socket, Some(listener.as_ref().unchecked_ref()));
    SOCKET.set(Some((socket, listener)));
    true
}

/// What cannot be sent is lost as it might be on the way, and the socket reports its end.
pub fn send(text: &str) {
    SOCKET.with_borrow(|socket| socket.as_ref().map(|(socket, _)| socket.send_with_str(text)));
}

pub fn disconnect() {
    if let Some((socket, _)) = SOCKET.take() {
        listen(&socket, None);
        let _ = socket.close();
    }
}

fn listen(socket: &WebSocket, listener: Option<&js_sys::Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}

pub fn is_online() -> bool {
    window().navigator().on_line()
}

pub fn fetch_text(name: &str) -> Pending {
    let read = Closure::<dyn FnMut(JsValue) -> JsValue>::new(|response: JsValue| {
        response.unchecked_into::<Response>().text().map_or(JsValue::NULL, JsValue::from)
    });
    window().fetch_with_str(name).unchecked_into::<Pending>().map(&read.into_js_value())
}
