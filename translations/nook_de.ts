<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>nook</name>
    <message numerus="yes">
        <source>%n Decoration(s)</source>
        <translation>
            <numerusform>%n Dekokarte</numerusform>
            <numerusform>%n Dekokarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n book(s)</source>
        <translation>
            <numerusform>%n Buch</numerusform>
            <numerusform>%n Bücher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n book(s) in hand</source>
        <translation>
            <numerusform>%n Buch auf der Hand</numerusform>
            <numerusform>%n Bücher auf der Hand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n discarded book(s)</source>
        <translation>
            <numerusform>%n abgeworfenes Buch</numerusform>
            <numerusform>%n abgeworfene Bücher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>1–5 players · 20 min</source>
        <translation>1–5 Personen · 20 Min.</translation>
    </message>
    <message>
        <source>A Decoration scores only beside a word. Drag the Fern onto your shelf, or press “Arrange for me”.</source>
        <translation>Deko bringt nur neben einem Wort Punkte. Zieh den Farn in dein Regal oder drück „Dekorier für mich“.</translation>
    </message>
    <message>
        <source>A real game goes on until someone has four words, and then for one more round. We stop here and count.</source>
        <translation>Ein echtes Spiel geht, bis jemand vier Wörter hat, und dann noch eine Runde. Wir hören hier auf und zählen.</translation>
    </message>
    <message>
        <source>A shelf holds {most} books at most.</source>
        <translation>Auf ein Brett passen höchstens {most} Bücher.</translation>
    </message>
    <message>
        <source>A tie goes to fewer wilds. Wilds in this nook: {count}</source>
        <translation>Bei Gleichstand gewinnt, wer weniger Joker hat. Joker in dieser Leseecke: {count}</translation>
    </message>
    <message>
        <source>A word needs at least {fewest} books.</source>
        <translation>Ein Wort braucht mindestens {fewest} Bücher.</translation>
    </message>
    <message>
        <source>Add more books, or choose the wild’s letter below it.</source>
        <translation>Stell weitere Bücher dazu oder wähle unter dem Joker seinen Buchstaben.</translation>
    </message>
    <message>
        <source>After anyone’s fourth word, finish the round and play one more.</source>
        <translation>Sobald jemand vier Wörter hat, spielt ihr die Runde zu Ende und dann noch eine.</translation>
    </message>
    <message>
        <source>After your fourth word you get one last turn.</source>
        <translation>Nach deinem vierten Wort hast du noch einen letzten Zug.</translation>
    </message>
    <message>
        <source>Afterwards you may keep {limit} books.</source>
        <translation>Danach darfst du {limit} Bücher behalten.</translation>
    </message>
    <message>
        <source>All books must come from your hand. Missing: {letters}.</source>
        <translation>Alle Bücher müssen aus deiner Hand kommen. Dir fehlt: {letters}.</translation>
    </message>
    <message>
        <source>All five</source>
        <translation>Alle fünf</translation>
    </message>
    <message>
        <source>Ambience card for {books}: {points}, {draws}</source>
        <translation>Ambientekarte für {books}: {points}, {draws}</translation>
    </message>
    <message>
        <source>Ambience cards</source>
        <translation>Ambientekarten</translation>
    </message>
    <message>
        <source>Ambience {points}</source>
        <translation>Ambiente {points}</translation>
    </message>
    <message>
        <source>Arrange for me</source>
        <translation>Dekorier für mich</translation>
    </message>
    <message>
        <source>At the end you may move your Decorations once more. Then press “My nook is ready”.</source>
        <translation>Am Ende darfst du deine Deko noch einmal umstellen. Drück dann „Fertig dekoriert“.</translation>
    </message>
    <message numerus="yes">
        <source>Book deck: %n card(s)</source>
        <translation>
            <numerusform>Bücherstapel: %n Karte</numerusform>
            <numerusform>Bücherstapel: %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Book market</source>
        <translation>Büchermarkt</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Bücher</translation>
    </message>
    <message>
        <source>But the word is short: drawing first may pay more.</source>
        <translation>Das Wort ist aber kurz: Erst zu ziehen kann mehr bringen.</translation>
    </message>
    <message>
        <source>Challenge (when playing alone)</source>
        <translation>Herausforderung (wenn du allein spielst)</translation>
    </message>
    <message>
        <source>Challenge: turn {turn} of {turns}</source>
        <translation>Herausforderung: Zug {turn} von {turns}</translation>
    </message>
    <message>
        <source>Change this book</source>
        <translation>Dieses Buch ändern</translation>
    </message>
    <message>
        <source>Change {card}</source>
        <translation>Ändern: {card}</translation>
    </message>
    <message>
        <source>Choose it again to take it.</source>
        <translation>Wähle sie noch einmal, um sie zu nehmen.</translation>
    </message>
    <message>
        <source>Choose its place.</source>
        <translation>Wähle einen Platz dafür.</translation>
    </message>
    <message>
        <source>Colours count</source>
        <translation>Farben zählen</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Noch mal zählen</translation>
    </message>
    <message>
        <source>Counting for {name}</source>
        <translation>Wir zählen für {name}</translation>
    </message>
    <message numerus="yes">
        <source>Decoration deck: %n card(s)</source>
        <translation>
            <numerusform>Dekostapel: %n Karte</numerusform>
            <numerusform>Dekostapel: %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Decoration market</source>
        <translation>Dekomarkt</translation>
    </message>
    <message>
        <source>Decorations at best {points}</source>
        <translation>Deko bestenfalls {points}</translation>
    </message>
    <message>
        <source>Decorations of this nook</source>
        <translation>Die Deko dieser Leseecke</translation>
    </message>
    <message>
        <source>Decorations wait here until they stand beside a word.</source>
        <translation>Hier wartet die Deko, bis sie neben einem Wort steht.</translation>
    </message>
    <message>
        <source>Dictionary words of 2 to 10 books, but no names or abbreviations. A star is a wild for any letter. In German, A, O and U also serve as Ä, Ö and Ü, and ß is SS.</source>
        <translation>Wörter aus dem Wörterbuch mit 2 bis 10 Büchern, aber keine Namen und Abkürzungen. Ein Stern ist ein Joker für jeden Buchstaben. A, O und U gelten im Deutschen auch als Ä, Ö und Ü, und ß ist SS.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abwerfen</translation>
    </message>
    <message>
        <source>Discard books that are hard to use, or that you hold twice.</source>
        <translation>Wirf Bücher ab, die schwer unterzubringen sind oder die du doppelt hast.</translation>
    </message>
    <message>
        <source>Discards {count}</source>
        <translation>Ablage {count}</translation>
    </message>
    <message>
        <source>Discards: {cards}</source>
        <translation>Ablage: {cards}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Draw for two turns. The word has {length} books and starts with {letter}.</source>
        <translation>Nimm zwei Züge lang Karten. Das Wort hat {length} Bücher und beginnt mit {letter}.</translation>
    </message>
    <message numerus="yes">
        <source>Each discarded book costs %n point(s).</source>
        <translation>
            <numerusform>Jedes abgeworfene Buch kostet %n Punkt.</numerusform>
            <numerusform>Jedes abgeworfene Buch kostet %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each discarded book costs {cost} points, and one last turn follows your fourth word. In the Challenge your turns are limited, too.</source>
        <translation>Jedes abgeworfene Buch kostet {cost} Punkte, und nach deinem vierten Wort folgt ein letzter Zug. In der Herausforderung ist außerdem die Zahl deiner Züge begrenzt.</translation>
    </message>
    <message>
        <source>Each word has room for one Decoration.</source>
        <translation>Neben jedem Wort ist Platz für eine Deko.</translation>
    </message>
    <message>
        <source>Each word scores its Ambience card, the numbers on its spines and the one Decoration beside it. You can move Decorations at any time. A star is a wild: any letter, but no genre.</source>
        <translation>Für jedes Wort zählen seine Ambientekarte, die Zahlen auf den Buchrücken und die eine Deko daneben. Deko darfst du jederzeit umstellen. Ein Stern ist ein Joker: jeder Buchstabe, aber kein Genre.</translation>
    </message>
    <message>
        <source>Either shelve a word from your hand, which brings you new books, or take 2 cards from the markets or the decks. Afterwards you may keep {limit} books.</source>
        <translation>Entweder stellst du ein Wort aus deiner Hand ins Regal und bekommst dafür neue Bücher, oder du nimmst 2 Karten von den Märkten oder Stapeln. Danach darfst du {limit} Bücher behalten.</translation>
    </message>
    <message>
        <source>English deck as printed (few Rs)</source>
        <translation>Englische Karten wie gedruckt (wenige R)</translation>
    </message>
    <message>
        <source>Every book is a letter. Fill your shelves with words, put a Decoration beside each, and collect the most points.</source>
        <translation>Jedes Buch ist ein Buchstabe. Füll dein Regal mit Wörtern, stell neben jedes eine Deko und sammle die meisten Punkte.</translation>
    </message>
    <message>
        <source>Everyone passed.</source>
        <translation>Alle haben gepasst.</translation>
    </message>
    <message>
        <source>Fantasy</source>
        <translation>Fantasy</translation>
    </message>
    <message>
        <source>Fantasy books</source>
        <translation>Fantasybücher</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Erste Wörter</translation>
    </message>
    <message>
        <source>Genres</source>
        <translation>Genres</translation>
    </message>
    <message>
        <source>Hands lie face up</source>
        <translation>Die Karten liegen offen</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Horror</source>
        <translation>Horror</translation>
    </message>
    <message>
        <source>Horror books</source>
        <translation>Horrorbücher</translation>
    </message>
    <message>
        <source>In the market: {card}</source>
        <translation>Auf dem Markt: {card}</translation>
    </message>
    <message>
        <source>In your hand: {card}</source>
        <translation>Auf deiner Hand: {card}</translation>
    </message>
    <message>
        <source>In your word: {card}</source>
        <translation>In deinem Wort: {card}</translation>
    </message>
    <message>
        <source>Instead of drawing, you can spell. Type {word} or click its books, then press “Shelve the word”.</source>
        <translation>Statt zu ziehen, kannst du ein Wort legen. Schreib {word} oder klick die Bücher an (das U wird zum Ü). Drück dann „Ins Regal stellen“.</translation>
    </message>
    <message>
        <source>It is your turn. Choose your own seat to see your nook again.</source>
        <translation>Du bist dran. Wähle deinen eigenen Platz, um wieder deine Leseecke zu sehen.</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Letzte Runde!</translation>
    </message>
    <message>
        <source>Leave points behind?</source>
        <translation>Punkte verschenken?</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Let it stand for</source>
        <translation>Dieses Buch steht für</translation>
    </message>
    <message>
        <source>Letters to discard</source>
        <translation>Zum Abwerfen</translation>
    </message>
    <message>
        <source>Longer words score more. Can you use every book?</source>
        <translation>Längere Wörter bringen mehr Punkte. Bringst du alle Bücher unter?</translation>
    </message>
    <message>
        <source>Look at the next nook</source>
        <translation>Die nächste Leseecke ansehen</translation>
    </message>
    <message>
        <source>Made to measure</source>
        <translation>Nach Maß</translation>
    </message>
    <message>
        <source>Masterpiece</source>
        <translation>Meisterstück</translation>
    </message>
    <message>
        <source>Missing: {letter}</source>
        <translation>Es fehlt: {letter}</translation>
    </message>
    <message>
        <source>More Decorations: page {page} of {pages}</source>
        <translation>Weitere Deko: Seite {page} von {pages}</translation>
    </message>
    <message>
        <source>My nook is ready</source>
        <translation>Fertig dekoriert</translation>
    </message>
    <message>
        <source>Mystery</source>
        <translation>Krimi</translation>
    </message>
    <message>
        <source>Mystery books</source>
        <translation>Krimis</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natur</translation>
    </message>
    <message>
        <source>Nature books</source>
        <translation>Naturbücher</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>Next nook</source>
        <translation>Nächste Leseecke</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Ohne Grenze</translation>
    </message>
    <message>
        <source>Nothing is left to draw: spell a word or pass.</source>
        <translation>Es gibt nichts mehr zu ziehen: Leg ein Wort oder passe.</translation>
    </message>
    <message>
        <source>Once someone has four words, the round is finished and one more is played. Then everyone decorates and counts. A tie goes to the nook with fewer wilds.</source>
        <translation>Sobald jemand vier Wörter hat, spielt ihr die Runde zu Ende und dann noch eine. Danach wird dekoriert und gezählt. Bei Gleichstand gewinnt die Leseecke mit weniger Jokern.</translation>
    </message>
    <message>
        <source>One more round follows</source>
        <translation>Danach noch eine Runde</translation>
    </message>
    <message>
        <source>Par: {points}, as scored by {name} on the same cards.</source>
        <translation>Vorgabe: {points}. So viel schafft {name} mit denselben Karten.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Play is over. Only Decorations can still be moved.</source>
        <translation>Alle Züge sind gespielt. Nur die Deko lässt sich noch umstellen.</translation>
    </message>
    <message>
        <source>Player Aid</source>
        <translation>Spielhilfe</translation>
    </message>
    <message>
        <source>Playing alone</source>
        <translation>Allein spielen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message numerus="yes">
        <source>Points on %n spine(s)</source>
        <translation>
            <numerusform>Punkte auf %n Buchrücken</numerusform>
            <numerusform>Punkte auf %n Buchrücken</numerusform>
        </translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>Put the Decoration aside</source>
        <translation>Die Deko beiseitestellen</translation>
    </message>
    <message>
        <source>Put your Decorations where they score most.</source>
        <translation>Stell deine Deko dorthin, wo sie am meisten bringt.</translation>
    </message>
    <message>
        <source>Romance</source>
        <translation>Liebe</translation>
    </message>
    <message>
        <source>Romance books</source>
        <translation>Liebesromane</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>Als Bild speichern</translation>
    </message>
    <message>
        <source>Sci-Fi</source>
        <translation>Sci-Fi</translation>
    </message>
    <message>
        <source>Sci-Fi books</source>
        <translation>Sci-Fi-Bücher</translation>
    </message>
    <message>
        <source>Score it as it is</source>
        <translation>So werten</translation>
    </message>
    <message>
        <source>Seven books</source>
        <translation>Sieben Bücher</translation>
    </message>
    <message>
        <source>Shelve a word from your hand, or take 2 cards: books or Decorations.</source>
        <translation>Stell ein Wort aus deiner Hand ins Regal oder nimm 2 Karten: Bücher oder Deko.</translation>
    </message>
    <message>
        <source>Shelve the word</source>
        <translation>Ins Regal stellen</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Gleich zum Ergebnis</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Sort by letter or genre</source>
        <translation>Nach Buchstaben oder Genre sortieren</translation>
    </message>
    <message>
        <source>Spell a word with four of your books.</source>
        <translation>Leg ein Wort aus vier deiner Bücher.</translation>
    </message>
    <message>
        <source>Spell words with books and decorate your shelf.</source>
        <translation>Leg Wörter aus Büchern und dekoriere dein Regal.</translation>
    </message>
    <message>
        <source>Take a Decoration in the same way</source>
        <translation>Genauso eine Deko nehmen</translation>
    </message>
    <message>
        <source>Take a book that helps you towards a long word.</source>
        <translation>Nimm ein Buch, das dich einem langen Wort näherbringt.</translation>
    </message>
    <message>
        <source>Take a book: 0 from the deck, 1 to 6 from the market</source>
        <translation>Ein Buch nehmen: 0 vom Stapel, 1 bis 6 vom Markt</translation>
    </message>
    <message>
        <source>Take five books and a Decoration. The word starts with {letter}.</source>
        <translation>Nimm fünf Bücher und eine Deko. Das Wort beginnt mit {letter}.</translation>
    </message>
    <message>
        <source>Take one book and a Decoration, and spell the word that it asks for.</source>
        <translation>Nimm ein Buch und eine Deko, und leg ein Wort, das zu ihr passt.</translation>
    </message>
    <message>
        <source>Take one book, and the Decoration that suits your colours.</source>
        <translation>Nimm ein Buch und die Deko, die zu deinen Farben passt.</translation>
    </message>
    <message>
        <source>Take one more card.</source>
        <translation>Nimm noch eine Karte.</translation>
    </message>
    <message>
        <source>Take three books and a Decoration. The word starts with {letter}.</source>
        <translation>Nimm drei Bücher und eine Deko. Das Wort beginnt mit {letter}.</translation>
    </message>
    <message>
        <source>Take two books from the market, then spell a word of {length}.</source>
        <translation>Nimm zwei Bücher vom Markt und leg dann ein Wort aus {length} Büchern.</translation>
    </message>
    <message>
        <source>Tap your books to spell a word</source>
        <translation>Tippe deine Bücher an, um ein Wort zu legen</translation>
    </message>
    <message>
        <source>That Decoration is not yours.</source>
        <translation>Diese Deko gehört dir nicht.</translation>
    </message>
    <message>
        <source>That book is not in your hand.</source>
        <translation>Dieses Buch hast du nicht auf der Hand.</translation>
    </message>
    <message>
        <source>That card is no longer in the market.</source>
        <translation>Diese Karte liegt nicht mehr auf dem Markt.</translation>
    </message>
    <message>
        <source>That deck is empty.</source>
        <translation>Dieser Stapel ist leer.</translation>
    </message>
    <message>
        <source>That is the fourth word: the end is near.</source>
        <translation>Das ist das vierte Wort: Bald ist Schluss.</translation>
    </message>
    <message>
        <source>The Challenge has no turns left.</source>
        <translation>Die Züge der Herausforderung sind aufgebraucht.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The discards were shuffled into the deck.</source>
        <translation>Die Ablage wurde in den Stapel gemischt.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>The end of the game begins.</source>
        <translation>Damit läutest du das Ende ein.</translation>
    </message>
    <message>
        <source>The game was ended early.</source>
        <translation>Das Spiel wurde vorzeitig beendet.</translation>
    </message>
    <message>
        <source>The last turn has been played.</source>
        <translation>Der letzte Zug ist gespielt.</translation>
    </message>
    <message>
        <source>The longer a word, the more its Ambience card is worth. Add the numbers on its spines, and its Decoration if the condition is met. Decorations can be moved at any time; those without a word score nothing.</source>
        <translation>Je länger ein Wort, desto mehr ist seine Ambientekarte wert. Dazu kommen die Zahlen auf den Buchrücken und seine Deko, wenn ihre Bedingung erfüllt ist. Deko darfst du jederzeit umstellen; ohne Wort bringt sie nichts.</translation>
    </message>
    <message>
        <source>The picture cannot be saved</source>
        <translation>Das Bild lässt sich nicht speichern</translation>
    </message>
    <message>
        <source>The picture is saved</source>
        <translation>Das Bild ist gespeichert</translation>
    </message>
    <message>
        <source>The whole plan</source>
        <translation>Der große Plan</translation>
    </message>
    <message>
        <source>The wild</source>
        <translation>Der Joker</translation>
    </message>
    <message>
        <source>The wild is whichever letter you lack. Use all five books.</source>
        <translation>Der Joker ist der Buchstabe, der dir fehlt. Nimm alle fünf Bücher.</translation>
    </message>
    <message>
        <source>These books do not spell {word}.</source>
        <translation>Diese Bücher ergeben nicht {word}.</translation>
    </message>
    <message>
        <source>These books spell no word. You can only pass.</source>
        <translation>Diese Bücher ergeben kein Wort. Du kannst nur passen.</translation>
    </message>
    <message>
        <source>This nook has no words.</source>
        <translation>In dieser Leseecke steht kein Wort.</translation>
    </message>
    <message>
        <source>Three stars for {points} points.</source>
        <translation>Drei Sterne gibt es für {points} Punkte.</translation>
    </message>
    <message>
        <source>Time to decorate</source>
        <translation>Zeit zum Dekorieren</translation>
    </message>
    <message>
        <source>To discard: {card}</source>
        <translation>Wird abgeworfen: {card}</translation>
    </message>
    <message>
        <source>To market</source>
        <translation>Auf zum Markt</translation>
    </message>
    <message>
        <source>To the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Two books from the market complete a word with {letter} at its start.</source>
        <translation>Mit zwei Büchern vom Markt entsteht ein Wort, das mit {letter} beginnt.</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Schreib ein Wort</translation>
    </message>
    <message>
        <source>Type a word, or click or drag your books</source>
        <translation>Wort schreiben, Bücher anklicken oder herziehen</translation>
    </message>
    <message>
        <source>Use this book instead</source>
        <translation>Lieber dieses Buch nehmen</translation>
    </message>
    <message>
        <source>When you draw, you take 2 cards. Now take a Decoration: the Fern likes green Nature books, and you have some.</source>
        <translation>Wer zieht, nimmt 2 Karten. Nimm jetzt eine Deko: Der Farn mag grüne Naturbücher, und davon hast du welche.</translation>
    </message>
    <message>
        <source>Which words count</source>
        <translation>Welche Wörter gelten</translation>
    </message>
    <message>
        <source>Who last bought a book?</source>
        <translation>Wer hat zuletzt ein Buch gekauft?</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Wordshelf does not know {word}. If you shelve it, the table votes.</source>
        <translation>Wordshelf kennt {word} nicht. Wenn du es ins Regal stellst, wird abgestimmt.</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>Geduld lohnt sich</translation>
    </message>
    <message>
        <source>You have taken one card, so take a second one now.</source>
        <translation>Du hast eine Karte genommen, also nimm jetzt die zweite.</translation>
    </message>
    <message>
        <source>You may keep {limit} books. Choose {count} to discard.</source>
        <translation>Du darfst {limit} Bücher behalten. Wähle {count} zum Abwerfen.</translation>
    </message>
    <message>
        <source>You may only discard down to {limit} books.</source>
        <translation>Du darfst nur abwerfen, bis du noch {limit} Bücher hast.</translation>
    </message>
    <message>
        <source>You may pass only when there is nothing left to draw.</source>
        <translation>Passen darfst du nur, wenn es nichts mehr zu ziehen gibt.</translation>
    </message>
    <message>
        <source>Your Decorations stand in the best way and score {points}.</source>
        <translation>Besser kann deine Deko nicht stehen. Sie bringt {points}.</translation>
    </message>
    <message>
        <source>Your books, at the bottom, are letters. Long words score most, and {word} needs just one more: click the {letter} in the Book market.</source>
        <translation>Deine Bücher unten sind Buchstaben. Lange Wörter bringen am meisten, und für {word} fehlt nur einer: Klick auf das {letter} im Büchermarkt.</translation>
    </message>
    <message>
        <source>Your last turn: spell a word or take 2 cards.</source>
        <translation>Dein letzter Zug: Leg ein Wort oder nimm 2 Karten.</translation>
    </message>
    <message>
        <source>Your nook</source>
        <translation>Deine Leseecke</translation>
    </message>
    <message>
        <source>Your nook is finished already.</source>
        <translation>Deine Leseecke ist schon fertig.</translation>
    </message>
    <message>
        <source>Your nook is still here. Try another folder.</source>
        <translation>Deine Leseecke ist noch da. Versuch es mit einem anderen Ordner.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Your turn: spell a word or take 2 cards.</source>
        <translation>Du bist dran: Leg ein Wort oder nimm 2 Karten.</translation>
    </message>
    <message>
        <source>Your word brought you new books. The star is a wild for any letter. Shelve a word with it, such as {second}.</source>
        <translation>Dein Wort hat dir neue Bücher gebracht. Der Stern ist ein Joker für jeden Buchstaben. Leg damit ein Wort, zum Beispiel {second}.</translation>
    </message>
    <message>
        <source>at least {target} needed</source>
        <translation>nötig: mindestens {target}</translation>
    </message>
    <message>
        <source>at most {target} allowed</source>
        <translation>erlaubt: höchstens {target}</translation>
    </message>
    <message>
        <source>books</source>
        <translation>Bücher</translation>
    </message>
    <message>
        <source>books of the longest word</source>
        <translation>Bücher des längsten Wortes</translation>
    </message>
    <message>
        <source>books with a bonus</source>
        <translation>Bücher mit Pluspunkten</translation>
    </message>
    <message>
        <source>both ends share a genre</source>
        <translation>gleiches Genre an beiden Enden</translation>
    </message>
    <message>
        <source>different word lengths</source>
        <translation>verschiedene Wortlängen</translation>
    </message>
    <message>
        <source>double letters</source>
        <translation>Doppelbuchstaben</translation>
    </message>
    <message>
        <source>draw {count}</source>
        <translation>zieh {count}</translation>
    </message>
    <message>
        <source>exactly {target} needed</source>
        <translation>nötig: genau {target}</translation>
    </message>
    <message>
        <source>full sets of genres</source>
        <translation>Sets aus allen Genres</translation>
    </message>
    <message>
        <source>genres</source>
        <translation>Genres</translation>
    </message>
    <message>
        <source>it starts with {first}</source>
        <translation>es beginnt mit {first}</translation>
    </message>
    <message>
        <source>it starts with {first} and ends with {last}</source>
        <translation>es beginnt mit {first} und endet auf {last}</translation>
    </message>
    <message>
        <source>most books of one genre</source>
        <translation>Bücher des häufigsten Genres</translation>
    </message>
    <message>
        <source>now {points}</source>
        <translation>jetzt {points}</translation>
    </message>
    <message>
        <source>pairs of one genre</source>
        <translation>Paare mit gleichem Genre</translation>
    </message>
    <message>
        <source>repeated letters</source>
        <translation>mehrfache Buchstaben</translation>
    </message>
    <message>
        <source>spines {points}</source>
        <translation>Buchrücken {points}</translation>
    </message>
    <message>
        <source>the ends share no genre</source>
        <translation>kein gleiches Genre an den Enden</translation>
    </message>
    <message>
        <source>the others have up to {target}</source>
        <translation>bei den anderen: bis zu {target}</translation>
    </message>
    <message>
        <source>the others have {target} or more</source>
        <translation>bei den anderen: mindestens {target}</translation>
    </message>
    <message>
        <source>vowels</source>
        <translation>Vokale</translation>
    </message>
    <message>
        <source>wilds</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>words of {length} or more books</source>
        <translation>Wörter ab {length} Büchern</translation>
    </message>
    <message>
        <source>words that start with a vowel</source>
        <translation>Wörter mit Vokal am Anfang</translation>
    </message>
    <message>
        <source>words with one genre at both ends</source>
        <translation>Wörter mit gleichem Genre an beiden Enden</translation>
    </message>
    <message>
        <source>words with one letter at both ends</source>
        <translation>Wörter mit gleichem Buchstaben an beiden Enden</translation>
    </message>
    <message>
        <source>{card} as {letter}</source>
        <translation>{card} als {letter}</translation>
    </message>
    <message>
        <source>{name} discarded {card}.</source>
        <translation>{name} hat {card} abgeworfen.</translation>
    </message>
    <message>
        <source>{name} drew a book from the deck.</source>
        <translation>{name} hat ein Buch vom Stapel gezogen.</translation>
    </message>
    <message>
        <source>{name} has finished decorating.</source>
        <translation>{name} hat fertig dekoriert.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} hat gepasst.</translation>
    </message>
    <message>
        <source>{name} shelved {card}.</source>
        <translation>{name} hat {card} ins Regal gestellt.</translation>
    </message>
    <message>
        <source>{name} took a Decoration: {card}.</source>
        <translation>{name} hat Deko genommen: {card}.</translation>
    </message>
    <message>
        <source>{name} took a book: {card}.</source>
        <translation>{name} hat ein Buch genommen: {card}.</translation>
    </message>
    <message>
        <source>{name}’s nook</source>
        <translation>Leseecke von {name}</translation>
    </message>
    <message>
        <source>{rule} (3 or more players)</source>
        <translation>{rule} (ab 3 Personen)</translation>
    </message>
    <message>
        <source>{rule}. Beside {word} it scores {points} ({reason}).</source>
        <translation>{rule}. Neben {word} gibt das {points} ({reason}).</translation>
    </message>
    <message>
        <source>{rule}. It scores once it stands beside a word.</source>
        <translation>{rule}. Punkte gibt es erst neben einem Wort.</translation>
    </message>
    <message>
        <source>{things} in the nook: {found}</source>
        <translation>{things} in der Leseecke: {found}</translation>
    </message>
    <message>
        <source>{things} in the word: {found}</source>
        <translation>{things} im Wort: {found}</translation>
    </message>
    <message numerus="yes">
        <source>{word}: Ambience for %n book(s)</source>
        <translation>
            <numerusform>{word}: Ambiente für %n Buch</numerusform>
            <numerusform>{word}: Ambiente für %n Bücher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{word}: {points} ({parts}). You draw %n book(s).</source>
        <translation>
            <numerusform>{word}: {points} ({parts}). Du ziehst %n Buch.</numerusform>
            <numerusform>{word}: {points} ({parts}). Du ziehst %n Bücher.</numerusform>
        </translation>
    </message>
    <message>
        <source>“Arrange for me” finds the best places.</source>
        <translation>„Dekorier für mich“ findet die besten Plätze.</translation>
    </message>
    <message numerus="yes">
        <source>“Arrange for me” would give you %n more point(s).</source>
        <translation>
            <numerusform>Mit „Dekorier für mich“ hättest du %n Punkt mehr.</numerusform>
            <numerusform>Mit „Dekorier für mich“ hättest du %n Punkte mehr.</numerusform>
        </translation>
    </message>
</context>
</TS>
