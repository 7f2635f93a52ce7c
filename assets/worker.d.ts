/** What crates/worker exports. */
interface Searcher {
  /** Takes the JSON of a request, and throws on any other text. */
  ask(request: string): void;
  work(): string | undefined;
  isBusy(): boolean;
}

declare const wasm_bindgen: {
  (options?: { module_or_path: string }): Promise<{ memory: WebAssembly.Memory }>;
  Searcher: new () => Searcher;
  /** Gives nothing for a request that it cannot read. */
  deal(request: string): string | undefined;
};
