export const tools = {
  peek: '查看前端',
  isEmpty: '是否為空',
  isFull: '是否已滿',
  'stack.peek': '查看頂端',
  'stack.isEmpty': '是否為空？',
  'stack.isFull': '是否已滿？',
  looked: '{name}() 傳回 {item}，佇列不變。',
  lookedNoItem: '{name}() 沒有元素可傳回，佇列不變。',
  unfinished: '操作還沒完成，變數可能暫時與元素不符。',
  byLine: '每次操作停在第一行',
};
