/** Another value that the element accepts, and that does least harm if it is the last to arrive. */
export function placeholderFor(element: string, value: string): string {
  const either = (first: string, second: string) => (value === first ? second : first);
  switch (element.split('.').at(-1)) {
    case 'suspend_data':
      // JSON means the same with a space after it.
      return `${value} `;
    case 'raw':
    case 'min':
    case 'max':
      return Math.abs(Number(value) - 0.01).toFixed(2);
    case 'lesson_status':
      return either('incomplete', 'browsed');
    case 'exit':
      return either('suspend', '');
    case 'type':
      return either('fill-in', 'numeric');
    case 'result':
      return 'neutral';
    case 'time':
    case 'session_time':
      return either('00:00:00', '00:00:01');
    default:
      return either('0', '1');
  }
}
