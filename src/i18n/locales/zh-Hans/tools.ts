export const tools = {
  peek: '取队首',
  isEmpty: '判空',
  isFull: '判满',
  'stack.peek': '取栈顶',
  'stack.isEmpty': '栈空？',
  'stack.isFull': '栈满？',
  looked: '{name}() 返回 {item}，队列不变。',
  lookedNoItem: '{name}() 没有元素可返回，队列不变。',
  unfinished: '操作还没完成，变量可能暂时与元素不符。',
  byLine: '每次操作停在第一行',
};
