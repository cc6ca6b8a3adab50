/** Other words for the glossary's terms, which a text must not use. None has the flag `g`, so `test` keeps no state. */
const RIVALS = {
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

export const rivalsOf = (language) => RIVALS[language] ?? [];
