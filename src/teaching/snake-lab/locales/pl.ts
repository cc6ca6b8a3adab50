import type { en } from './en.js';

/** Model-written. */
export const pl: typeof en = {
  codeIn: 'Język programowania',
  editorName: 'Twoja klasa Queue',
  editorKeys: 'Tab opuszcza edytor. Ctrl+] i Ctrl+[ zmieniają wcięcie, a Ctrl+Enter uruchamia (⌘ na Macu).',
  runCode: 'Uruchom',
  stopRun: 'Zatrzymaj',
  resetCode: 'Zacznij od nowa',
  restoreCode: 'Przywróć mój kod',
  hasMark: 'Punkt zdobyty',
  beforeRun: 'Naciśnij „Uruchom”, a wąż zagra tutaj na twojej kolejce.',
  runningCode: 'Trwa sprawdzanie…',
  loadingPython: 'Wczytywanie Pythona…',
  runStopped: 'Działanie zatrzymano.',
  runRefused:
    'Tutaj nie można uruchomić kodu: Content Security Policy tej strony albo przeglądarka nie pozwala uruchomić piaskownicy. Twój kod zostaje.',
  pythonFromFile:
    'Python nie wczyta się na stronie otwartej z dysku (file://). Otwórz ją z serwera WWW albo wybierz JavaScript, który tu działa.',
  pythonMissing:
    'Nie udało się pobrać Pythona z {address}. Sprawdź połączenie i uruchom ponownie albo wybierz JavaScript, który niczego nie pobiera.',
  draftUnreadable:
    'Nie można odczytać zapisanego szkicu: jest uszkodzony lub z nowszej wersji. Zostaje bez zmian, więc przed wyjściem skopiuj swój kod.',
  draftUnsaved: 'Tutaj nie można zapisać szkicu, więc przed wyjściem skopiuj swój kod.',
  printout: 'Wypisano',
  printoutCut: 'Widać tylko pierwsze {n} znaków.',
  trialList: 'Test do obejrzenia',
  trialGame: 'Test {n}: gra, pojemność {capacity}',
  trialDrill: 'Test {n}: napełnij i opróżnij, pojemność {capacity}',
  goBack: 'Krok wstecz',
  goOn: 'Krok naprzód',
  rewinder: 'Oś czasu',
  noArray: 'Twoja kolejka nie ma publicznej tablicy, więc nie ma czego narysować.',
  passedAll:
    'Twoja kolejka działa. Kolejność, rozmiar, zawijanie, pusta i zapełniona: wszystkie wywołania poprawne, łącznie {n}.',
  callAfter: '{call} po {previous}',
  foundWrong: '{call} powinno zwrócić {wanted}, a zwróciło {gave}.',
  foundError: 'Błąd w {call}: {error}',
  foundErrorAt: 'Błąd w wierszu {lineno}: {error}',
  foundNoClass: 'Nie ma klasy o nazwie Queue.',
  foundNoMethod: 'Twoja klasa Queue nie ma metody {name}().',
  foundEndless: 'Kod działał zbyt długo i został zatrzymany przy {call}.',
  foundGrowth: 'To nie jest kolejka cykliczna: ma pojemność {capacity}, a zapisała do komórki {slot}.',
  foundSliding:
    'Odpowiedzi są dotąd poprawne, ale to nie jest kolejka cykliczna: elementy wciąż przesuwają się w tablicy.',
  hintGrowth:
    'Tablica, która rośnie bez końca, nigdy nie używa komórki ponownie. Po ostatniej komórce cofnij każdy wskaźnik do 0 za pomocą % capacity.',
  hintSliding:
    'Dodanie lub usunięcie na początku tablicy przesuwa całą resztę. Użyj tablicy o stałej długości, zostaw elementy na miejscu i przesuwaj dwa wskaźniki.',
  hintEndless: 'Poszukaj nieskończonej pętli: takiej, której warunek nigdy nie staje się fałszywy.',
  hintShadow: 'Pole o tej samej nazwie zasłania metodę. Nazwij pole inaczej.',
  hintSyntax: 'Poszukaj w tym wierszu i poprzednim brakującego nawiasu, cudzysłowu lub dwukropka albo złego wcięcia.',
  hintName:
    'Sprawdź pisownię. Pole wymaga „this.” (JavaScript) lub „self.” (Python) przed nazwą oraz wartości w konstruktorze.',
  hintAllocate: 'Komórka musi istnieć przed zapisem. Utwórz wszystkie na początku: [None] * capacity.',
  hintNumber: 'size() musi zwracać liczbę. Czy nie brakuje return albo wartości pola?',
  hintLength: 'Rozmiar to liczba elementów w kolejce, a nie długość tablicy.',
  hintStart: 'Nowa kolejka jest pusta. Sprawdź wartości początkowe wskaźników i poszukaj zbędnego + 1 lub − 1.',
  hintCountIn:
    'Każde enqueue zwiększa rozmiar o jeden. Czy przesuwa tylny wskaźnik lub licznik i czy size() z tego korzysta?',
  hintCountOut: 'Każde dequeue zmniejsza rozmiar o jeden. Czy przed return przesuwa przedni wskaźnik lub licznik?',
  hintWrappedSize:
    'Rozmiar psuje się przy zawinięciu. Oba wskaźniki muszą wracać do 0, a gdy tylny jest mniejszy od przedniego, ich różnica jest za mała o długość tablicy.',
  hintRoom:
    'Przy pojemności {capacity} kolejka musi pomieścić co najmniej {most}. Czy nie uznaje się za pełną za wcześnie albo nie pomija komórki?',
  hintEmpty:
    'Kolejka była pusta. dequeue() musi to najpierw sprawdzić, niczego nie zmieniać i zwrócić {nothing} albo zgłosić błąd.',
  hintRepeat: 'Ten element już wyszedł. Po odczycie przesuń przedni wskaźnik.',
  hintWrap:
    'Błąd pojawia się na końcu tablicy. Po ostatniej komórce każdy wskaźnik musi wrócić do 0: (wskaźnik + 1) % capacity.',
  hintNewest: 'To najnowszy element. Kolejka oddaje najstarszy: zapisuj z tyłu, a czytaj z przodu.',
  hintSkipped: 'To drugi element w kolejce. Najpierw odczytaj komórkę, a dopiero potem przesuń przedni wskaźnik.',
  hintOrder:
    'Elementy muszą wychodzić w kolejności wejścia. Cofnij i zobacz, która komórka jest zapisywana, a która czytana.',
  hintNothing:
    'To żaden z elementów kolejki. Czy dequeue() zwraca to, co odczytało, i czy czyta komórkę zapisaną przez enqueue()?',
  codeFront: 'stąd czytamy',
  codeRear: 'tu zapisujemy',
  codeEnqueue: 'Wstaw element na koniec.',
  codeDequeue: 'Usuń i zwróć najstarszy.',
  codeEmpty: 'Gdy pusta, zwróć {nothing}.',
  codeSize: 'Ile jest w niej elementów?',
};
