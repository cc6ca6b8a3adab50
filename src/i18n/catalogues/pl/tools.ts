export const tools = {
  peek: 'Podejrzyj',
  isEmpty: 'Czy pusta?',
  isFull: 'Czy pełna?',
  looked: '{name}() daje {item} i niczego nie zmienia.',
  byLine: 'Zatrzymuj na pierwszym wierszu każdej operacji',
};
