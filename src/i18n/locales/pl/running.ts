export const running = {
  editorKeys: 'Tab opuszcza edytor. Ctrl+] i Ctrl+[ zmieniają wcięcie, a Ctrl+Enter uruchamia (⌘ na Macu).',
  runCode: 'Uruchom',
  stopRun: 'Zatrzymaj',
  resetCode: 'Zacznij od nowa',
  restoreCode: 'Przywróć mój kod',
  olderCode: 'Starszy kod',
  oldestCode: 'Najstarszy',

  runStopped: 'Działanie zatrzymano.',
  runSilent:
    'Uruchomienie przerwano po {n} s bez odpowiedzi, więc nie ma oceny. Albo kod ma nieskończoną pętlę, albo komputer jest bardzo obciążony. Możesz uruchomić go ponownie.',
  runRefused:
    'Tutaj nie można uruchomić kodu: Content Security Policy tej strony albo przeglądarka nie pozwala uruchomić piaskownicy. Twój kod zostaje.',
  fromFile: '{name} nie wczyta się na stronie otwartej z dysku (file://). Otwórz ją z serwera WWW.',
  missing: '{name} nie daje się pobrać z {address}. Sprawdź połączenie i uruchom ponownie.',
  stalled: 'Od {n} sekund nic nie przychodzi z {address}. Sprawdź połączenie i uruchom ponownie.',
  damaged:
    'Plik {address} jest ucięty, uszkodzony lub z innej wersji. Gdy właściciel strony wgra go ponownie, naciśnij „Uruchom”.',
  startFailed: 'Ta przeglądarka nie zdołała uruchomić tego, co wykonuje kod: {error}. Twój kod zostaje.',
  errorAddress: 'podaj adres folderu, np. /kit/.',
  compilerSlow: 'Clang został zatrzymany po {n} s. Na tym komputerze ten program go przerasta.',
  programSilent: 'Program został zatrzymany: przez {n} s nie dawał znaku życia. Nadal możesz się cofać.',
};
