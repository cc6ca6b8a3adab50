export const pages = {
  name: 'Polski',

  'header.skip': 'Przejdź do treści',
  'header.site': 'Witryna',
  'header.lessons': 'Lekcje',
  'header.language': 'Język:',

  'footer.translations':
    'Tłumaczenia na polski, rosyjski i chiński napisał model językowy. Nie sprawdził ich żaden rodzimy użytkownik tych języków.',
  'footer.licences': 'Licencje',

  'textbook.title': 'Twój podręcznik:',
  'textbook.pk-kk.name': 'pk i kk',
  'textbook.pk-kk.means': 'kk wskazuje następną wolną komórkę, a jedna komórka zostaje w zapasie.',
  'textbook.spare.name': 'front i rear, z komórką zapasową',
  'textbook.spare.means': 'rear wskazuje następną wolną komórkę.',
  'textbook.count.name': 'front i rear, z licznikiem',
  'textbook.count.means': 'rear wskazuje ostatni element, a zająć można każdą komórkę.',

  // The last three are also the headings that begin those pages in a lesson's file.
  'pages.lesson': 'Lekcja',
  'pages.notes': 'Wskazówki dla nauczyciela',
  'pages.worksheet': 'Karta pracy',
  'pages.key': 'Klucz odpowiedzi',

  'lesson.number': 'Lekcja {n}',
  'lesson.next': 'Następna lekcja',
  'lesson.present': 'Prezentuj',
  'lesson.noPython':
    'W tym pakiecie nie ma Pythona, więc poniższych programów w Pythonie nie da się tu uruchomić. Otwórz tę lekcję w witrynie kursu.',
  'lesson.noCompiler':
    'W tym pakiecie nie ma kompilatora C++, więc poniższych programów nie da się tu uruchomić. Skopiuj je do własnego kompilatora w systemie Windows albo otwórz tę lekcję w witrynie kursu.',

  'present.back': 'Wstecz',
  'present.on': 'Dalej',
  'present.leave': 'Zakończ prezentację',

  'sheet.name': 'Imię i nazwisko:',
  'sheet.textbook': 'Podręcznik:',
  'sheet.version': 'Wersja',
  'sheet.print': 'Drukuj',
  'sheet.versions': 'W każdej wersji są inne liczby. Rozwiązania podaje klucz odpowiedzi w tej samej wersji.',

  'pen.text': 'Tekst',
  'pen.foreground': 'Kolor znaku',
  'pen.background': 'Kolor tła',
  'pen.write': 'Wypisz',

  'home.headline': 'Wąż się rusza. Jego tablica – nie.',
  'home.pitch': 'Poznaj kolejki, siatki i tasowanie, zaglądając do wnętrza gry, a potem napisz ją samodzielnie.',
  'home.start': 'Zacznij lekcję {n}',
  'home.lessons':
    'Każda trwa około 45 minut, a kończy się quizem i pisaniem własnego kodu. Twoja praca zostaje w tej przeglądarce.',
  'home.more': 'Nie tylko lekcje',

  'teachers.title': 'Dla nauczycieli',
  'teachers.summary': 'Wskazówki, karty pracy, pakiety na platformę e-learningową i wyniki twojej klasy.',
  'teachers.lead':
    'Wszystkie materiały są zgodne z językiem i podręcznikiem wybranymi u góry strony. Ten wybór zachowuje też każdy link skopiowany z paska adresu.',
  'teachers.materials': 'Do każdej lekcji',
  'teachers.scorm': 'Pakiet SCORM',
  'teachers.scormWithPython': 'Pakiet SCORM z Pythonem (7 MB)',
  'teachers.advice.projector.title': 'Na rzutniku',
  'teachers.advice.projector.text':
    'Przycisk „Prezentuj” pokazuje lekcję scena po scenie. Pilot do prezentacji lub klawisz Page Down naciska przyciski na rysunku, odsłania odpowiedź, a potem przechodzi dalej. Page Up cofa, a Escape kończy pokaz.',
  'teachers.advice.wifi.title': 'Przy słabym Wi-Fi',
  'teachers.advice.wifi.text':
    'Skopiuj folder witryny na każdy komputer i otwórz index.html. Serwera WWW wymagają tylko Python (6 MB) i C++ (27 MB), a każdy z nich pobiera się raz.',
  'teachers.advice.lms.title': 'Na platformie e-learningowej',
  'teachers.advice.lms.text':
    'Każdy pakiet to jedna lekcja w standardzie SCORM 1.2, bez klucza odpowiedzi. Ma mniej niż 1 MB, a laboratorium jest w JavaScripcie. Pakiet z Pythonem może wymagać wyższego limitu przesyłania. Podręcznik uczniowie wybierają u góry strony lekcji.',
  'teachers.advice.trust.title': 'Na czym można polegać',
  'teachers.advice.trust.text':
    'Lekcje są przeznaczone dla uczniów w wieku od 14 do 20 lat. Nie wypróbowano ich w szkole, więc podane czasy są szacunkowe. Klucze odpowiedzi może otworzyć każdy, kto trafi na tę stronę, a wyniki nadają się do ćwiczeń, nie do egzaminów.',

  'builder.title': 'Kreator',
  'builder.summary': 'Przygotuj grę, kolejkę lub pytanie, a potem skopiuj link albo kod do osadzenia.',

  'activity.title': 'Kolejka',

  'class.title': 'Twoja klasa',
  'class.summary': 'Wczytaj prace uczniów, a zobaczysz ich punkty i typowe błędy.',
  'class.lead':
    'Na koniec każdej lekcji uczeń dostaje plik lub kod pracy do oddania. Są one odczytywane tutaj, w tej karcie przeglądarki, i nic nie jest nigdzie wysyłane.',

  'glossary.title': 'Słowniczek',
  'glossary.summary': 'Pojęcia używane w lekcjach i na rysunkach, we wszystkich pięciu językach.',

  'program.title': 'Uruchom swój program',
  'program.summary':
    'Uruchom program w Pythonie, C lub C++ na dowolnym komputerze, przejdź go wiersz po wierszu i obserwuj jego kolejkę, stos lub listę.',
  'program.lead':
    'Naciśnij „Uruchom” i przejdź ten program wiersz po wierszu: zobaczysz jego kolejkę, stos lub listę. Możesz też wkleić własny program w Pythonie, C lub C++. Przy pierwszym uruchomieniu pobiera się Python (6 MB) albo kompilator (27 MB); twój kod nie jest nigdzie wysyłany.',
  'program.examples': 'Przykłady',
  'program.ring': 'Kolejka cykliczna',
  'program.nodes': 'Kolejka z węzłów',
  'program.table': 'Lista w tablicy',
  'program.maze': 'Labirynt',
  'program.stack': 'Stos',
  'program.snake': 'Wąż',
  'program.share': 'Kopiuj link do tego wiersza',
  'program.copied': 'Skopiowano. Link zawiera program, dotychczasowe dane wejściowe i pokazywany wiersz.',
  'program.copyByHand': 'Link jest zaznaczony: skopiuj go przez Ctrl+C.',
  'program.tooLong': 'Ten program jest za długi na link. Pobierz jego pliki.',
  'program.damaged': 'Nie da się odczytać programu z tego linku. Link mógł zostać ucięty: poproś o niego jeszcze raz.',
  'program.later': 'Ten link pochodzi z nowszej wersji tej strony i nie da się go tu otworzyć.',

  'classics.title': 'Cztery klasyczne programy',
  'classics.summary': 'Czterech nauczycieli, cztery węże. Wypróbuj je obok siebie i porównaj wybrane rozwiązania.',
  'classics.lead':
    'Każdy z tych programów opublikowano jako lekcję i każdy po swojemu odpowiada na te same trzy pytania. Kliknij ekran i steruj klawiszami strzałek albo przyciskami ze strzałkami.',
  'classics.topics.snake': 'Gdzie jest przechowywany wąż?',
  'classics.topics.hit': 'Jak program wykrywa zderzenie?',
  'classics.topics.food': 'Jak rozmieszcza pokarm?',
  'classics.credit':
    'To rekonstrukcje, z naszym własnym kodem i tekstami. „Cyfry” są wzorowane na lekcji Jerzego Wałaszka dla koła informatycznego I LO w Tarnowie, z której pochodzą też nazwy pk i kk.',
  'classics.digits.title': 'Cyfry',
  'classics.digits.story': 'Polska lekcja dla Dev-C++. Pokarmem jest cyfra, a wąż rośnie o tyle, ile ona wskazuje.',
  'classics.digits.snake': 'W kolejce cyklicznej o 4000 komórkach.',
  'classics.digits.hit': 'Odczytuje znak z ekranu.',
  'classics.digits.food': 'Losuje, aż trafi na wolne pole.',
  'classics.arcade.title': 'Zręcznościowy',
  'classics.arcade.story':
    'Lekcja po chińsku (pismo tradycyjne) dla Visual C++. Każde pole zajmuje dwie kolumny, żeby wyglądało jak kwadrat.',
  'classics.arcade.snake': 'W kolejce dwustronnej z biblioteki.',
  'classics.arcade.hit': 'Porównuje głowę z każdym segmentem.',
  'classics.arcade.food': 'Losuje, aż trafi na wolne pole.',
  'classics.turbo.title': 'Turbo',
  'classics.turbo.story':
    'Artykuł po chińsku (pismo uproszczone) dla Turbo C. Pojawia się naraz dziesięć porcji pokarmu.',
  'classics.turbo.snake': 'W kolejce cyklicznej o 200 komórkach, z licznikiem.',
  'classics.turbo.hit': 'Sprawdza pole na mapie.',
  'classics.turbo.food': 'Rozdaje karty z talii wolnych pól.',
  'classics.worm.title': 'Robak',
  'classics.worm.story': 'Rosyjskie ćwiczenie laboratoryjne. Zderzenie skraca robaka, a 45 segmentów daje wygraną.',
  'classics.worm.snake': 'W tablicy przesuwanej przy każdym ruchu.',
  'classics.worm.hit': 'Porównuje głowę z każdym segmentem.',
  'classics.worm.food': 'Losuje, aż trafi na wolne pole.',
};
