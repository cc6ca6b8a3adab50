import type { Language } from './languages.js';

// For translators, the build and the tests. No script that a browser loads imports it.

/** The course's terms, each with the one word that a language uses for it. */
export const GLOSSARY = {
  // The queue
  queue: { en: 'queue', pl: 'kolejka', ru: 'очередь', 'zh-Hans': '队列', 'zh-Hant': '佇列' },
  ring: {
    en: 'circular queue',
    pl: 'kolejka cykliczna',
    ru: 'кольцевая очередь',
    'zh-Hans': '循环队列',
    'zh-Hant': '環狀佇列',
  },
  /** The picture, and the short word for a circular queue. */
  ringShape: { en: 'ring', pl: 'pierścień', ru: 'кольцо', 'zh-Hans': '环', 'zh-Hant': '環' },
  linear: {
    en: 'linear queue',
    pl: 'kolejka liniowa',
    ru: 'линейная очередь',
    'zh-Hans': '线性队列',
    'zh-Hant': '線性佇列',
  },
  deque: { en: 'deque', pl: 'kolejka dwustronna', ru: 'дек', 'zh-Hans': '双端队列', 'zh-Hant': '雙端佇列' },
  array: { en: 'array', pl: 'tablica', ru: 'массив', 'zh-Hans': '数组', 'zh-Hant': '陣列' },
  shift: {
    en: 'shifted array',
    pl: 'tablica przesuwana',
    ru: 'массив со сдвигом',
    'zh-Hans': '移位数组',
    'zh-Hant': '移位陣列',
  },
  /** A slot is in an array, and a cell is on the board: no language may use one word for both. */
  slot: { en: 'slot', pl: 'komórka', ru: 'ячейка', 'zh-Hans': '槽位', 'zh-Hant': '槽位' },
  item: { en: 'item', pl: 'element', ru: 'элемент', 'zh-Hans': '元素', 'zh-Hant': '元素' },
  index: { en: 'index', pl: 'indeks', ru: 'индекс', 'zh-Hans': '下标', 'zh-Hant': '索引' },
  pointer: { en: 'pointer', pl: 'wskaźnik', ru: 'указатель', 'zh-Hans': '指针', 'zh-Hant': '指標' },
  front: { en: 'front', pl: 'początek', ru: 'начало', 'zh-Hans': '队首', 'zh-Hant': '前端' },
  rear: { en: 'rear', pl: 'koniec', ru: 'конец', 'zh-Hans': '队尾', 'zh-Hant': '後端' },
  /** As on the buttons. Prose inflects them: dodać, dodanie, pobranie; добавление, извлечение. */
  enqueue: { en: 'enqueue', pl: 'dodaj', ru: 'добавить', 'zh-Hans': '入队', 'zh-Hant': '加入' },
  dequeue: { en: 'dequeue', pl: 'pobierz', ru: 'извлечь', 'zh-Hans': '出队', 'zh-Hant': '取出' },
  /** Russian also says where to: возврат к 0. */
  wrap: { en: 'wrap', pl: 'zawijanie', ru: 'возврат к началу', 'zh-Hans': '绕回', 'zh-Hant': '繞回' },
  spare: { en: 'spare slot', pl: 'komórka zapasowa', ru: 'запасная ячейка', 'zh-Hans': '空槽位', 'zh-Hant': '空槽位' },
  count: { en: 'count', pl: 'licznik', ru: 'счётчик', 'zh-Hans': '元素个数', 'zh-Hant': '元素個數' },
  flag: { en: 'flag', pl: 'flaga', ru: 'флаг', 'zh-Hans': '标志', 'zh-Hant': '旗標' },
  size: { en: 'size', pl: 'rozmiar', ru: 'размер', 'zh-Hans': '大小', 'zh-Hant': '大小' },
  stale: { en: 'stale', pl: 'stara wartość', ru: 'старое значение', 'zh-Hans': '旧值', 'zh-Hant': '舊值' },
  remainder: {
    en: 'remainder',
    pl: 'reszta z dzielenia',
    ru: 'остаток от деления',
    'zh-Hans': '余数',
    'zh-Hant': '餘數',
  },

  // The game
  snake: { en: 'snake', pl: 'wąż', ru: 'змейка', 'zh-Hans': '蛇', 'zh-Hant': '蛇' },
  food: { en: 'food', pl: 'pokarm', ru: 'еда', 'zh-Hans': '食物', 'zh-Hant': '食物' },
  board: { en: 'board', pl: 'plansza', ru: 'поле', 'zh-Hans': '棋盘', 'zh-Hant': '棋盤' },
  /** Chinese counts it: 一拍, 第 3 拍. */
  tick: { en: 'tick', pl: 'takt', ru: 'такт', 'zh-Hans': '拍', 'zh-Hant': '拍' },
  grid: { en: 'grid', pl: 'siatka', ru: 'сетка', 'zh-Hans': '网格', 'zh-Hant': '網格' },
  cell: { en: 'cell', pl: 'pole', ru: 'клетка', 'zh-Hans': '格子', 'zh-Hant': '格子' },
  seed: { en: 'seed', pl: 'ziarno', ru: 'зерно', 'zh-Hans': '随机种子', 'zh-Hant': '亂數種子' },
  deck: { en: 'deck', pl: 'talia', ru: 'колода', 'zh-Hans': '牌堆', 'zh-Hant': '牌堆' },
  card: { en: 'card', pl: 'karta', ru: 'карта', 'zh-Hans': '牌', 'zh-Hant': '牌' },
  deal: { en: 'deal', pl: 'rozdanie', ru: 'раздача', 'zh-Hans': '发牌', 'zh-Hant': '發牌' },
  shuffle: { en: 'shuffle', pl: 'tasowanie', ru: 'тасование', 'zh-Hans': '洗牌', 'zh-Hant': '洗牌' },
  /** Of a shuffle. The label is inflected to suit: uczciwe, честно. */
  fair: { en: 'fair', pl: 'uczciwy', ru: 'честный', 'zh-Hans': '公平', 'zh-Hant': '公平' },
  search: {
    en: 'breadth-first search',
    pl: 'przeszukiwanie wszerz',
    ru: 'поиск в ширину',
    'zh-Hans': '广度优先搜索',
    'zh-Hant': '廣度優先搜尋',
  },
  /** The cells in the search's queue. The usual word for it would clash with the queue's front. */
  frontier: {
    en: 'frontier',
    pl: 'czekające pola',
    ru: 'ждущие клетки',
    'zh-Hans': '等待中的格子',
    'zh-Hant': '等待中的格子',
  },
  pilot: { en: 'pilot', pl: 'pilot', ru: 'пилот', 'zh-Hans': '驾驶', 'zh-Hant': '駕駛' },
  autopilot: { en: 'autopilot', pl: 'autopilot', ru: 'автопилот', 'zh-Hans': '自动驾驶', 'zh-Hant': '自動駕駛' },

  // Programming
  program: { en: 'program', pl: 'program', ru: 'программа', 'zh-Hans': '程序', 'zh-Hant': '程式' },
  code: { en: 'code', pl: 'kod', ru: 'код', 'zh-Hans': '代码', 'zh-Hant': '程式碼' },
  algorithm: { en: 'algorithm', pl: 'algorytm', ru: 'алгоритм', 'zh-Hans': '算法', 'zh-Hant': '演算法' },
  class: { en: 'class', pl: 'klasa', ru: 'класс', 'zh-Hans': '类', 'zh-Hant': '類別' },
  pseudocode: { en: 'pseudocode', pl: 'pseudokod', ru: 'псевдокод', 'zh-Hans': '伪代码', 'zh-Hant': '虛擬碼' },
  trace: {
    en: 'trace table',
    pl: 'tabela śledzenia',
    ru: 'трассировочная таблица',
    'zh-Hans': '跟踪表',
    'zh-Hant': '追蹤表',
  },

  // School
  pupil: { en: 'pupil', pl: 'uczeń', ru: 'ученик', 'zh-Hans': '学生', 'zh-Hant': '學生' },
  schoolClass: { en: 'class of pupils', pl: 'klasa', ru: 'класс', 'zh-Hans': '班级', 'zh-Hant': '班級' },
  lesson: { en: 'lesson', pl: 'lekcja', ru: 'урок', 'zh-Hans': '课', 'zh-Hant': '課' },
  lab: { en: 'lab', pl: 'laboratorium', ru: 'практикум', 'zh-Hans': '实验', 'zh-Hant': '實作' },
  quiz: { en: 'quiz', pl: 'quiz', ru: 'тест', 'zh-Hans': '测验', 'zh-Hant': '測驗' },
  mark: { en: 'mark', pl: 'punkt', ru: 'балл', 'zh-Hans': '得分', 'zh-Hant': '得分' },
  handIn: { en: 'hand-in', pl: 'praca', ru: 'работа', 'zh-Hans': '作业', 'zh-Hant': '作業' },
  handInCode: { en: 'hand-in code', pl: 'kod pracy', ru: 'код работы', 'zh-Hans': '作业码', 'zh-Hant': '作業碼' },
  worksheet: { en: 'worksheet', pl: 'karta pracy', ru: 'рабочий лист', 'zh-Hans': '学习单', 'zh-Hant': '學習單' },
  /** A worksheet's answers. */
  key: { en: 'key', pl: 'klucz odpowiedzi', ru: 'ответы', 'zh-Hans': '参考答案', 'zh-Hant': '解答' },
  /** Of a worksheet: another version has other numbers. */
  version: { en: 'version', pl: 'wersja', ru: 'вариант', 'zh-Hans': '版本', 'zh-Hant': '版本' },
  textbook: { en: 'textbook', pl: 'podręcznik', ru: 'учебник', 'zh-Hans': '教材', 'zh-Hant': '課本' },
  builder: { en: 'builder', pl: 'kreator', ru: 'конструктор', 'zh-Hans': '生成器', 'zh-Hant': '產生器' },
} as const satisfies Record<string, Record<Language, string>>;

/** Other words for those terms, which a text must not use. None has the flag `g`, so `test` keeps no state. */
export const RIVALS: Record<Language, readonly RegExp[]> = {
  en: [/ring buffer|circular buffer|cyclic queue/i, /pseudo[- ]code/i],
  pl: [
    /kolej\p{L}* (kołow|okrężn|pierścieniow|dwukierunkow)/iu,
    /bufor\p{L}* (cykliczn|kołow|pierścieniow)/iu,
    // Code may say tick(), seed=7 and pointers="…".
    /(?<!\p{L})(slot|tyknię|(tick|tik|pointer|seed)(a|u|i|y|ów|em|iem)?(?![\p{L}(=]))/iu,
    /(za|od|wy)kolejk/i,
    /(wyszukiwani|szukani)\p{L}* wszerz/iu,
    /arkusz\p{L}* (pracy|ćwicze)/iu,
    /pseudo[- ]kod/i,
  ],
  ru: [
    /(цикли(ческ|чн)|кругов|закольцованн)\p{L}* очеред/iu,
    /(кольцев|циклическ)\p{L}* буфер/iu,
    /дву(х)?сторонн\p{L}* очеред/iu,
    /(?<!\p{L})(слот|тик(а|у|ом|е|и|ов|ам|ами|ах)?(?!\p{L})|сид(а|ом)?(?!\p{L})|квиз|викторин)/iu,
    /обход\p{L}* в ширину/iu,
    /лабораторн/i,
    /счетчик/i,
  ],
  'zh-Hans': [
    /[环圆][形状]队列/,
    /伫列|阵列|指标|索引/,
    /队头|进队/,
    /插槽|单元格/,
    /程式|演算法|虚拟码|伪码|乱数/,
    /宽度优先|优先搜寻/,
  ],
  'zh-Hant': [
    /(循環|環形|圓形)佇列/,
    /隊列|數組|指針|下標/,
    /隊首|隊頭|隊尾|入隊|出隊/,
    /插槽|單元格/,
    /程序|代碼|偽碼|(?<!演)算法|隨機種子/,
    /寬度優先|搜索/,
    /變量|字符|內存|屏幕|默認|鏈接|打印|數據|信息/,
  ],
};
