//! Requests and sockets to the site's own server.

use freecell_app::{Response, SocketEvent};
use js_sys::Function;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Event, Headers, MessageEvent, RequestInit, WebSocket};

use super::page;

const GET_TIMEOUT_MS: u32 = 20_000;

pub struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    /// `None` if the browser will not have it.
    pub fn open(path: &str, handle: impl Fn(SocketEvent) + 'static) -> Option<Socket> {
        let address = page::address().replacen("http", "ws", 1);
        let (folder, _) = address.rsplit_once('/')?;
        let socket = WebSocket::new(&format!("{folder}/{path}")).ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            handle(match event.type_().as_str() {
                "open" => SocketEvent::Opened,
                "close" => SocketEvent::Closed,
                _ => SocketEvent::Message(
                    event.unchecked_into::<MessageEvent>().data().as_string().unwrap_or_default(),
                ),
            });
        });
        listen(&socket, Some(listener.as_ref().unchecked_ref()));
        Some(Socket { socket, _listener: listener })
    }

    /// What cannot be sent is lost as it might be on the way, and the socket reports its end.
    pub fn send(&self, text: &str) {
        let _ = self.socket.send_with_str(text);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        listen(&self.socket, None);
        let _ = self.socket.close();
    }
}

fn listen(socket: &WebSocket, listener: Option<&Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}

/// `None` if no whole response came.
pub fn get(path: &str) -> impl Future<Output = Option<Response>> + use<> {
    fetch(path, &RequestInit::new(), GET_TIMEOUT_MS)
}

/// The request has left by the time that this returns, as a page that is closing needs.
pub fn post_json(
    path: &str,
    (header, value): (&str, &str),
    body: &str,
    keepalive: bool,
    timeout_ms: u32,
) -> impl Future<Output = Option<Response>> + use<> {
    let (request, headers) = (RequestInit::new(), Headers::new().unwrap_throw());
    for (name, value) in [("content-type", "application/json"), (header, value)] {
        // The server refuses a request without one that was not fit to send.
        let _ = headers.set(name, value);
    }
    request.set_method("POST");
    request.set_headers(&headers);
    request.set_body(&body.into());
    // web-sys has no setter for it.
    js_sys::Reflect::set(&request, &"keepalive".into(), &keepalive.into()).unwrap_throw();
    fetch(path, &request, timeout_ms)
}

fn fetch(
    path: &str,
    request: &RequestInit,
    timeout_ms: u32,
) -> impl Future<Output = Option<Response>> + use<> {
    request.set_signal(Some(&AbortSignal::timeout_with_u32(timeout_ms)));
    let response = JsFuture::from(window().fetch_with_str_and_init(path, request));
    async move {
        let response: web_sys::Response = response.await.ok()?.unchecked_into();
        let body = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
        Some(Response { status: response.status(), body })
    }
}
