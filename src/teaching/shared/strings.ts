import type { Translations } from './teaching-element.js';

const en = {
  unreadable:
    'The saved progress cannot be read: it is damaged, or from a later version. It is left as it is. You can carry on, but new answers will not be kept.',
  unsaved: 'Progress cannot be saved here. You can carry on, but it lasts only until you leave this page.',
};

/** The translations are model-written. */
export const strings: Translations<typeof en> = {
  en,
  pl: {
    unreadable:
      'Nie można odczytać zapisanych postępów: są uszkodzone lub z nowszej wersji. Zostają bez zmian. Możesz pracować dalej, ale nowe odpowiedzi nie zostaną zachowane.',
    unsaved: 'Tutaj nie można zapisać postępów. Możesz pracować dalej, ale znikną po opuszczeniu strony.',
  },
  ru: {
    unreadable:
      'Сохранённый прогресс не читается: он повреждён или из более новой версии. Он останется как есть. Можно продолжать, но новые ответы не сохранятся.',
    unsaved: 'Здесь нельзя сохранить прогресс. Можно продолжать, но он пропадёт, когда вы уйдёте со страницы.',
  },
  'zh-Hans': {
    unreadable: '无法读取已保存的进度：它已损坏，或来自更新的版本。它会保持原样。你可以继续，但新的答案不会保存。',
    unsaved: '这里无法保存进度。你可以继续，但离开此页面后进度会消失。',
  },
  'zh-Hant': {
    unreadable: '無法讀取已儲存的進度：它已損壞，或來自更新的版本。它會保持原樣。你可以繼續，但新的答案不會儲存。',
    unsaved: '這裡無法儲存進度。你可以繼續，但離開此頁面後進度會消失。',
  },
};
