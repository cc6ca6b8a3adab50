/** The messages of search.ts, for a search with a stack. */
export const depthFirst = {
  title: 'Przeszukiwanie w głąb',
  taken: 'zdjęte',
  current: 'bieżące',
  waiting: 'czekające',
  path: 'droga',
  watch: 'Pokaż',
  takeOut: 'Zdejmij',
  rewind: 'Wróć na początek szukania',
  dequeues: 'Pola zdjęte ze stosu',
  queueHolds: 'Czekają, od szczytu stosu: {cells}.',
  begins: 'Na początku na stosie jest tylko głowa, {cell}.',
  noFood: 'Zdjęto {cell}: nie ma pokarmu.',
  enqueued: 'Odłożono nowych sąsiadów: {cells}.',
  enqueuedNone: 'To pole nie ma nowych sąsiadów.',
  found:
    'Zdjęto {cell}: pokarm, droga ma {n} {n, plural, one {ruch} few {ruchy} other {ruchów}}. Ze stosu pierwsze wychodzi najnowsze pole, więc może istnieć krótsza.',
  exhausted: 'Stos jest pusty: do pokarmu nie da się dojść.',
  farthest: 'Pilot zmierza do ostatniego pola, {cell}.',
  following: 'Pilot znalazł tę drogę w takcie {n} i trzyma się jej aż do pokarmu.',
  noSearch: 'Pilot szuka tylko przed początkiem taktu.',
};
