// The clipboard, files, sharing and sound.
(() => {
  /** @type {AudioContext | undefined} */
  let audio;

  Object.assign(window, {
    freecellDevice: {
      /** @param {string} text */
      async copy(text) {
        await navigator.clipboard.writeText(text);
      },
      canShare: () => "share" in navigator,
      /** @param {string} text @param {boolean} isLink */
      async share(text, isLink) {
        try {
          await navigator.share(isLink ? { title: "FreeCell", url: text } : { text });
        } catch (error) {
          if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
        }
      },
      /** @param {string} download @param {string} text */
      download(download, text) {
        const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
        Object.assign(document.createElement("a"), { download, href }).click();
        setTimeout(() => {
          URL.revokeObjectURL(href);
        }, 60_000);
      },
      /** Unlike `Blob.text`, a FileReader follows a byte order mark. @param {File} file */
      readText: (file) =>
        new Promise((resolve, reject) => {
          const reader = new FileReader();
          reader.onload = () => {
            resolve(reader.result);
          };
          reader.onerror = () => {
            reject(reader.error ?? new Error());
          };
          reader.readAsText(file);
        }),
      persistStorage() {
        if (isSecureContext) navigator.storage.persist().catch(() => undefined);
      },
      /** Soft plucks, one after another. @param {Uint16Array} pitches */
      play(pitches) {
        if (!("AudioContext" in window)) return;
        const context = (audio ??= new AudioContext());
        void context.resume();
        pitches.forEach((frequency, index) => {
          const start = context.currentTime + index * 0.09;
          const tone = new OscillatorNode(context, { type: "triangle", frequency });
          const level = new GainNode(context, { gain: 0 });
          level.gain.setTargetAtTime(0.09, start, 0.002);
          level.gain.setTargetAtTime(0, start + 0.01, frequency / 14_000);
          tone.connect(level).connect(context.destination);
          tone.start(start);
          tone.stop(start + 0.6);
        });
      },
    },
  });
})();
