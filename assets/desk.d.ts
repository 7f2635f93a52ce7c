/** What crates/worker exports. */
interface Desk {
  ask(request: string): void;
  work(): string | undefined;
  isBusy(): boolean;
}

declare const wasm_bindgen: {
  (options?: { module_or_path: string }): Promise<{ memory: WebAssembly.Memory }>;
  Desk: new () => Desk;
  /** Gives nothing for a request that it cannot read. */
  deal(request: string): string | undefined;
};
