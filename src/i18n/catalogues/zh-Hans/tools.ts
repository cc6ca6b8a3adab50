export const tools = {
  peek: '取队首',
  isEmpty: '判空',
  isFull: '判满',
  looked: '{name}() 返回 {item}，队列不变。',
  byLine: '每次操作停在第一行',
};
