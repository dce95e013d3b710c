// Reading aloud. Only voices on the device are used, since the others would send the text away.

/** @param {string} language */
export function localVoice(language) {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === language,
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

/** Stops what is being said, and says this. @param {string[]} sentences @param {string} language */
export function speak(sentences, language) {
  const voice = localVoice(language);
  globalThis.speechSynthesis?.cancel();
  if (!voice) return;
  for (const sentence of sentences) {
    const utterance = new SpeechSynthesisUtterance(sentence);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    speechSynthesis.speak(utterance);
  }
}

/** An element's text, with its cards by name.
 * @param {Node} node @param {Record<string, string>} ranks @returns {string} */
export function spokenText(node, ranks) {
  if (!(node instanceof Element)) {
    const text = node.textContent ?? "";
    return (node.parentElement?.matches(".kk-named-card") && ranks[text]) || text;
  }
  if (node.matches("svg")) return ` ${node.getAttribute("aria-label") ?? ""} `;
  return [...node.childNodes].map((child) => spokenText(child, ranks)).join("");
}
