/** Copies a field's text, and gives the message that says how it went. */
export async function copyField(field: HTMLTextAreaElement): Promise<'copied' | 'copyByHand'> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return 'copied';
  } catch {
    // Sandboxed frames and plain-http pages have no clipboard.
    field.focus();
    return 'copyByHand';
  }
}
