# The words of the site's own pages. The builder and the class page have catalogues, in ../i18n/.
name: Polski

header:
  skip: Przejdź do treści
  site: Witryna
  lessons: Lekcje
  language: 'Język:'

footer:
  translations: Tłumaczenia na polski, rosyjski i chiński napisał model językowy. Nie sprawdził ich żaden rodzimy użytkownik tych języków.
  licences: Licencje

textbook:
  title: 'Twój podręcznik:'
  pk-kk:
    name: pk i kk
    means: kk wskazuje następną wolną komórkę, a jedna komórka zostaje w zapasie.
  spare:
    name: front i rear, z komórką zapasową
    means: rear wskazuje następną wolną komórkę.
  count:
    name: front i rear, z licznikiem
    means: rear wskazuje ostatni element, a zająć można każdą komórkę.

# The last three are also the headings that begin those pages in a lesson's file.
pages:
  lesson: Lekcja
  notes: Wskazówki dla nauczyciela
  worksheet: Karta pracy
  key: Klucz odpowiedzi

lesson:
  number: Lekcja {n}
  next: Następna lekcja
  present: Prezentuj
  noCompiler: W tym pakiecie nie ma kompilatora C++, więc poniższych programów nie da się tu uruchomić. Skopiuj je do własnego kompilatora w systemie Windows albo otwórz tę lekcję w witrynie kursu.

present:
  back: Wstecz
  on: Dalej
  leave: Zakończ prezentację

sheet:
  name: 'Imię i nazwisko:'
  textbook: 'Podręcznik:'
  version: Wersja
  print: Drukuj
  versions: W każdej wersji są inne liczby. Rozwiązania podaje klucz odpowiedzi w tej samej wersji.

pen:
  text: Tekst
  foreground: Kolor znaku
  background: Kolor tła
  write: Wypisz

home:
  headline: Wąż się rusza. Jego tablica – nie.
  pitch: Poznaj kolejki, siatki i tasowanie, zaglądając do wnętrza gry, a potem napisz ją samodzielnie.
  start: Zacznij lekcję {n}
  lessons: Każda trwa około 45 minut, a kończy się quizem i pisaniem własnego kodu. Twoja praca zostaje w tej przeglądarce.
  more: Nie tylko lekcje

teachers:
  title: Dla nauczycieli
  summary: Wskazówki, karty pracy, pakiety na platformę e-learningową i wyniki twojej klasy.
  lead: Wszystkie materiały są zgodne z językiem i podręcznikiem wybranymi u góry strony. Ten wybór zachowuje też każdy link skopiowany z paska adresu.
  materials: Do każdej lekcji
  scorm: Pakiet SCORM
  advice:
    - title: Na rzutniku
      text: Przycisk „Prezentuj” pokazuje lekcję scena po scenie. Pilot do prezentacji lub klawisz Page Down naciska przyciski na rysunku, odsłania odpowiedź, a potem przechodzi dalej. Page Up cofa, a Escape kończy pokaz.
    - title: Przy słabym Wi-Fi
      text: Skopiuj folder witryny na każdy komputer i otwórz index.html. Serwera WWW wymagają tylko Python (6 MB) i C++ (27 MB), a każdy z nich pobiera się raz.
    - title: Na platformie e-learningowej
      text: Każdy pakiet to jedna lekcja w standardzie SCORM 1.2, bez klucza odpowiedzi. Laboratorium jest w JavaScripcie; angielski pakiet lekcji 7 zawiera też Pythona. Podręcznik uczniowie wybierają u góry strony lekcji.
    - title: Na czym można polegać
      text: Lekcje są przeznaczone dla uczniów w wieku od 14 do 20 lat. Nie wypróbowano ich w szkole, więc podane czasy są szacunkowe. Klucze odpowiedzi może otworzyć każdy, kto trafi na tę stronę, a wyniki nadają się do ćwiczeń, nie do egzaminów.

builder:
  title: Kreator
  summary: Przygotuj grę, kolejkę lub pytanie, a potem skopiuj link albo kod do osadzenia.

activity:
  title: Kolejka

class:
  title: Twoja klasa
  summary: Wczytaj prace uczniów, a zobaczysz ich punkty i typowe błędy.
  lead: Na koniec każdej lekcji uczeń dostaje plik lub kod pracy do oddania. Są one odczytywane tutaj, w tej karcie przeglądarki, i nic nie jest nigdzie wysyłane.

glossary:
  title: Słowniczek
  summary: Pojęcia używane w lekcjach i na rysunkach, we wszystkich pięciu językach.

cpp:
  title: Uruchom swój kod C++
  summary: Skompiluj konsolowego węża w C lub C++ na dowolnym komputerze i obserwuj jego kolejkę w trakcie gry.
  lead: Naciśnij „Uruchom” i obserwuj kolejkę tego węża. Możesz też wkleić własny program konsolowy. Przy pierwszym uruchomieniu pobiera się kompilator (27 MB); twój kod nie jest nigdzie wysyłany.

classics:
  title: Cztery klasyczne programy
  summary: Czterech nauczycieli, cztery węże. Wypróbuj je obok siebie i porównaj wybrane rozwiązania.
  lead: Każdy z tych programów opublikowano jako lekcję i każdy po swojemu odpowiada na te same trzy pytania. Kliknij ekran i steruj klawiszami strzałek albo przyciskami ze strzałkami.
  topics:
    snake: Gdzie jest przechowywany wąż?
    hit: Jak program wykrywa zderzenie?
    food: Jak rozmieszcza pokarm?
  programs:
    digits:
      title: Cyfry
      story: Polska lekcja dla Dev-C++. Pokarmem jest cyfra, a wąż rośnie o tyle, ile ona wskazuje.
      snake: W kolejce cyklicznej o 4000 komórkach.
      hit: Odczytuje znak z ekranu.
      food: Losuje, aż trafi na wolne pole.
    arcade:
      title: Zręcznościowy
      story: Lekcja po chińsku (pismo tradycyjne) dla Visual C++. Każde pole zajmuje dwie kolumny, żeby wyglądało jak kwadrat.
      snake: W kolejce dwustronnej z biblioteki.
      hit: Porównuje głowę z każdym segmentem.
      food: Losuje, aż trafi na wolne pole.
    turbo:
      title: Turbo
      story: Artykuł po chińsku (pismo uproszczone) dla Turbo C. Pojawia się naraz dziesięć porcji pokarmu.
      snake: W kolejce cyklicznej o 200 komórkach, z licznikiem.
      hit: Sprawdza pole na mapie.
      food: Rozdaje karty z talii wolnych pól.
    worm:
      title: Robak
      story: Rosyjskie ćwiczenie laboratoryjne. Zderzenie skraca robaka, a 45 segmentów daje wygraną.
      snake: W tablicy przesuwanej przy każdym ruchu.
      hit: Porównuje głowę z każdym segmentem.
      food: Losuje, aż trafi na wolne pole.
  credit: To rekonstrukcje, z naszym własnym kodem i tekstami. „Cyfry” są wzorowane na lekcji Jerzego Wałaszka dla koła informatycznego I LO w Tarnowie, z której pochodzą też nazwy pk i kk.
