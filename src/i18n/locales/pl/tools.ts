export const tools = {
  peek: 'Podejrzyj',
  isEmpty: 'Czy pusta?',
  isFull: 'Czy pełna?',
  'stack.peek': 'Podejrzyj',
  'stack.isEmpty': 'Czy pusty?',
  'stack.isFull': 'Czy pełny?',
  looked: '{name}() daje {item} i niczego nie zmienia.',
  lookedNoItem: '{name}() nie daje żadnego elementu i niczego nie zmienia.',
  unfinished: 'Operacja nie jest skończona, więc zmienne mogą jeszcze nie pasować do elementów.',
  byLine: 'Zatrzymuj na pierwszym wierszu każdej operacji',
};
