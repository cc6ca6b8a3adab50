/** Sends a message to the page round this frame, and gives its id. */
export function postToParent(message: Record<string, unknown>): string {
  const id = `snake-${Math.random().toString(36).slice(2)}`;
  parent.postMessage({ ...message, message_id: id }, '*');
  return id;
}

let observer: ResizeObserver | undefined;

/** From now on, a page in a frame tells its host what size it is. Canvas and SPLICE hosts then fit the frame to it. */
export function reportFrameSize(): void {
  if (observer || parent === window) return;
  const page = document.documentElement;
  observer = new ResizeObserver(() => {
    const height = Math.ceil(page.getBoundingClientRect().height);
    // A frame that is not displayed has no size. The width includes any scroll bar, or the frame would shrink by it.
    if (height > 0) postToParent({ subject: 'lti.frameResize', height, width: innerWidth });
  });
  observer.observe(page);
}
