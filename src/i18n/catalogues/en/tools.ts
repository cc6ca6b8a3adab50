export const tools = {
  peek: 'Peek',
  isEmpty: 'Is empty?',
  isFull: 'Is full?',
  looked: '{name}() gives {item}, and changes nothing.',
  byLine: 'Stop at the first line of each operation',
};
