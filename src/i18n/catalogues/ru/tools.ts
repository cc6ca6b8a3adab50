export const tools = {
  peek: 'Посмотреть',
  isEmpty: 'Пуста?',
  isFull: 'Полна?',
  looked: '{name}() возвращает {item} и ничего не меняет.',
  byLine: 'Останавливаться на первой строке каждой операции',
};
