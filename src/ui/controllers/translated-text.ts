/** Lit writes a new value to the `data` of whatever node stands where it left its text. */
function yieldToNewText(wrapper: Element): void {
  Object.defineProperty(wrapper, 'data', { configurable: true, set: (text: string) => wrapper.replaceWith(text) });
}

/**
 * A browser's translator wraps each text node in `<font>`, and a value drawn there would never change again. So a
 * wrapper is made to give way to the next value, which the translator then finds as new text.
 */
export function keepTranslatedTextLive(root: Node): void {
  const observer = new MutationObserver((records) => {
    for (const { addedNodes } of records) {
      for (const node of addedNodes) if (node instanceof Element && node.localName === 'font') yieldToNewText(node);
    }
  });
  observer.observe(root, { childList: true, subtree: true });
}
