/** The messages of search.ts, for a search with a stack. */
export const depthFirst = {
  title: 'Поиск в глубину',
  taken: 'сняты',
  current: 'текущая',
  waiting: 'ждут',
  path: 'путь',
  watch: 'Показать',
  takeOut: 'Снять',
  rewind: 'К началу поиска',
  dequeues: 'Снято клеток',
  queueHolds: 'Ждут, от вершины стека: {cells}.',
  begins: 'В начале поиска в стеке только голова, {cell}.',
  noFood: 'Снята {cell}: еды нет.',
  enqueued: 'В стек положены новые соседи: {cells}.',
  enqueuedNone: 'Новых соседей у неё нет.',
  found:
    'Снята {cell}: еда, в пути {n} {n, plural, one {ход} few {хода} other {ходов}}. Из стека первой выходит самая новая клетка, поэтому может быть путь короче.',
  exhausted: 'Стек пуст: до еды не добраться.',
  farthest: 'Пилот идёт к последней клетке, {cell}.',
  following: 'Пилот нашёл этот путь на такте {n} и идёт по нему до еды.',
  noSearch: 'Пилот ищет только перед началом такта.',
};
