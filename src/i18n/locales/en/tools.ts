export const tools = {
  peek: 'Peek',
  isEmpty: 'Is empty?',
  isFull: 'Is full?',
  'stack.peek': 'Peek',
  'stack.isEmpty': 'Is empty?',
  'stack.isFull': 'Is full?',
  looked: '{name}() gives {item}, and changes nothing.',
  lookedNoItem: '{name}() has no item to give, and changes nothing.',
  unfinished: 'The operation is not finished, so the variables may not match the items yet.',
  byLine: 'Stop at the first line of each operation',
};
