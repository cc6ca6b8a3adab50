export const tools = {
  peek: '查看前端',
  isEmpty: '是否為空',
  isFull: '是否已滿',
  looked: '{name}() 傳回 {item}，佇列不變。',
  byLine: '每次操作停在第一行',
};
