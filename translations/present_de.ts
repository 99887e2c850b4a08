<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>present</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>noch %n Karte</numerusform>
            <numerusform>noch %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>A good start!</source>
        <translation>Ein guter Anfang!</translation>
    </message>
    <message>
        <source>A word is made of letters alone.</source>
        <translation>Ein Wort besteht nur aus Buchstaben.</translation>
    </message>
    <message>
        <source>Adventures</source>
        <translation>Abenteuer</translation>
    </message>
    <message>
        <source>Assisted: some of the cards had been seen before.</source>
        <translation>Mit Hilfe: Einige Karten waren schon bekannt.</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Nicht da</translation>
    </message>
    <message>
        <source>Best word: {word}</source>
        <translation>Bestes Wort: {word}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Anzweifeln</translation>
    </message>
    <message>
        <source>Clear the word, pause, or close a panel</source>
        <translation>Wort löschen, Pause machen oder einen Dialog schließen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>Verbessern</translation>
    </message>
    <message>
        <source>Count it and remember</source>
        <translation>Gilt, Wort merken</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Spiel des Tages</translation>
    </message>
    <message>
        <source>Daily deal, par {score}</source>
        <translation>Spiel des Tages, Vorgabe {score}</translation>
    </message>
    <message>
        <source>Did you mean {word}?</source>
        <translation>Meinst du {word}?</translation>
    </message>
    <message>
        <source>Does the answer count?</source>
        <translation>Gilt die Antwort?</translation>
    </message>
    <message>
        <source>Does “{word}” count?</source>
        <translation>Gilt „{word}“?</translation>
    </message>
    <message>
        <source>Drop the challenge</source>
        <translation>Doch nicht anzweifeln</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>English and German words</source>
        <translation>Deutsche und englische Wörter</translation>
    </message>
    <message>
        <source>English words</source>
        <translation>Englische Wörter</translation>
    </message>
    <message>
        <source>Everyone else, please look away.</source>
        <translation>Alle anderen schauen bitte weg.</translation>
    </message>
    <message>
        <source>Fairy tales</source>
        <translation>Märchen</translation>
    </message>
    <message>
        <source>Follow the note for now. You can play freely afterwards.</source>
        <translation>Halte dich erst mal an den Zettel. Danach kannst du frei spielen.</translation>
    </message>
    <message>
        <source>For the next star: {score}</source>
        <translation>Für den nächsten Stern: {score}</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Game {number} of {games}</source>
        <translation>Spiel {number} von {games}</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>German words</source>
        <translation>Deutsche Wörter</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hints: {counts}</source>
        <translation>Tipps: {counts}</translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation>So geht {game}</translation>
    </message>
    <message>
        <source>In this game everyone plays in the same language.</source>
        <translation>In diesem Spiel spielen alle in derselben Sprache.</translation>
    </message>
    <message>
        <source>Is just learning to read and plays easy words.</source>
        <translation>Lernt gerade lesen und spielt leichte Wörter.</translation>
    </message>
    <message>
        <source>Is well read, but sometimes misses a chance.</source>
        <translation>Ist belesen, übersieht aber manche Chance.</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>Gilt</translation>
    </message>
    <message>
        <source>It does not</source>
        <translation>Gilt nicht</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht dran.</translation>
    </message>
    <message>
        <source>Knows it all, and plans ahead as well.</source>
        <translation>Weiß alles und plant auch noch voraus.</translation>
    </message>
    <message>
        <source>Knows the words and pounces on the best move.</source>
        <translation>Kennt sich aus und schnappt sich den besten Zug.</translation>
    </message>
    <message>
        <source>Look at the table</source>
        <translation>Tisch ansehen</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Mysteries</source>
        <translation>Krimis</translation>
    </message>
    <message>
        <source>Nearly perfect!</source>
        <translation>Fast perfekt!</translation>
    </message>
    <message>
        <source>New in your reading room: {things}</source>
        <translation>Neu in deinem Lesezimmer: {things}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>No word has been played yet.</source>
        <translation>Es wurde noch kein Wort gespielt.</translation>
    </message>
    <message>
        <source>Not won this time. Tomorrow brings new cards.</source>
        <translation>Diesmal hat es nicht gereicht. Morgen gibt es neue Karten.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Now you know the game!</source>
        <translation>Jetzt kennst du das Spiel!</translation>
    </message>
    <message>
        <source>Only Wordshelf itself can do that.</source>
        <translation>Das kann nur Wordshelf selbst.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Pass the laptop to {name}</source>
        <translation>Gib den Laptop an {name} weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Picture books</source>
        <translation>Bilderbücher</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Legen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Play the word that you have typed</source>
        <translation>Das geschriebene Wort legen</translation>
    </message>
    <message numerus="yes">
        <source>Played %n word(s)</source>
        <translation>
            <numerusform>%n Wort gespielt</numerusform>
            <numerusform>%n Wörter gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>Played with house words.</source>
        <translation>Mit Hauswörtern gespielt.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}: {idea}</source>
        <translation>Rätsel {number}: {idea}</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Round {number} of {games}</source>
        <translation>Runde {number} von {games}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Said aloud</source>
        <translation>Laut gesagt</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Meine Karten zeigen</translation>
    </message>
    <message>
        <source>Similar words: {words}</source>
        <translation>Ähnliche Wörter: {words}</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Someone has voted already.</source>
        <translation>Es hat schon jemand abgestimmt.</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Stayed to the end</source>
        <translation>Bis zum Schluss dabei</translation>
    </message>
    <message>
        <source>Still to vote: {names}</source>
        <translation>Es fehlt noch die Stimme von: {names}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Takes its time and sticks to everyday words.</source>
        <translation>Lässt sich Zeit und bleibt bei Alltagswörtern.</translation>
    </message>
    <message>
        <source>That can only be done at the laptop.</source>
        <translation>Das geht nur am Laptop.</translation>
    </message>
    <message>
        <source>That is a name, and names do not count.</source>
        <translation>Das ist ein Name, und Namen gelten nicht.</translation>
    </message>
    <message>
        <source>That is an abbreviation, and those do not count.</source>
        <translation>Das ist eine Abkürzung, und die gelten nicht.</translation>
    </message>
    <message>
        <source>That is not possible just now.</source>
        <translation>Das geht gerade nicht.</translation>
    </message>
    <message>
        <source>That is not your seat.</source>
        <translation>Das ist nicht dein Platz.</translation>
    </message>
    <message>
        <source>The answer does not count, so {name} plays again.</source>
        <translation>Die Antwort gilt nicht, also ist {name} noch einmal dran.</translation>
    </message>
    <message>
        <source>The calendar keeps your first try.</source>
        <translation>Im Kalender bleibt dein erster Versuch stehen.</translation>
    </message>
    <message>
        <source>The family filter does not allow that word.</source>
        <translation>Dieses Wort lässt der Familienfilter nicht zu.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist zu Ende.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Gerade ist Pause.</translation>
    </message>
    <message>
        <source>The house rule “{option}” has a value that it cannot have.</source>
        <translation>Die Hausregel „{option}“ hat einen ungültigen Wert.</translation>
    </message>
    <message>
        <source>The longest word: {word}</source>
        <translation>Das längste Wort: {word}</translation>
    </message>
    <message>
        <source>The most wins: {count}</source>
        <translation>Die meisten Siege: {count}</translation>
    </message>
    <message>
        <source>The most words: {count}</source>
        <translation>Die meisten Wörter: {count}</translation>
    </message>
    <message>
        <source>The others decide on your word.</source>
        <translation>Über dein Wort entscheiden die anderen.</translation>
    </message>
    <message>
        <source>The spell checker accepts it, but it is easy to please.</source>
        <translation>Die Rechtschreibprüfung lässt es gelten, ist aber auch nicht streng.</translation>
    </message>
    <message>
        <source>The spell checker does not know this word.</source>
        <translation>Die Rechtschreibprüfung kennt dieses Wort nicht.</translation>
    </message>
    <message>
        <source>The table is still voting.</source>
        <translation>Die Abstimmung läuft noch.</translation>
    </message>
    <message>
        <source>The table says that “{word}” does not count.</source>
        <translation>Die Abstimmung hat ergeben: „{word}“ gilt nicht.</translation>
    </message>
    <message>
        <source>The table votes on them, once a turn, and can have them remembered. To challenge anyone’s word, open “Words” before the next person moves.</source>
        <translation>Über sie wird abgestimmt, einmal pro Zug, und Wordshelf kann sie sich merken. Um ein Wort anzuzweifeln, öffne „Wörter“, bevor die nächste Person zieht.</translation>
    </message>
    <message>
        <source>The teacher decides. The clock has stopped.</source>
        <translation>Die Lehrkraft entscheidet. Die Uhr steht.</translation>
    </message>
    <message>
        <source>The third star is for doing it with no hint and no vote.</source>
        <translation>Den dritten Stern gibt es, wenn du es ohne Tipp und ohne Abstimmung schaffst.</translation>
    </message>
    <message>
        <source>The tower</source>
        <translation>Der Turm</translation>
    </message>
    <message>
        <source>The word begins “{start}…”</source>
        <translation>Das Wort beginnt mit „{start}…“</translation>
    </message>
    <message numerus="yes">
        <source>There is a word of %n letter(s) that starts with {start}.</source>
        <translation>
            <numerusform>Ein einzelner Buchstabe reicht schon: {start}.</numerusform>
            <numerusform>Es gibt ein Wort mit %n Buchstaben, das mit {start} anfängt.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no word to be made with these cards.</source>
        <translation>Mit diesen Karten lässt sich kein Wort bilden.</translation>
    </message>
    <message>
        <source>This game takes {fewest} to {most} players.</source>
        <translation>Dieses Spiel ist für {fewest} bis {most} Personen.</translation>
    </message>
    <message>
        <source>Too late: the game has moved on.</source>
        <translation>Zu spät: Das Spiel ist schon weiter.</translation>
    </message>
    <message>
        <source>Total: {points}</source>
        <translation>Gesamt: {points}</translation>
    </message>
    <message>
        <source>Try “{word}”.</source>
        <translation>Versuch es mit „{word}“.</translation>
    </message>
    <message>
        <source>Type your word</source>
        <translation>Schreib dein Wort</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Use these cards: {cards}.</source>
        <translation>Nimm diese Karten: {cards}.</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Abstimmen</translation>
    </message>
    <message>
        <source>Vote by show of hands. It counts if most agree, but not on a tie.</source>
        <translation>Stimmt per Handzeichen ab. Das Wort gilt, wenn die meisten dafür sind, bei Gleichstand aber nicht.</translation>
    </message>
    <message>
        <source>Vote by show of hands. It is struck out if most are against it.</source>
        <translation>Stimmt per Handzeichen ab. Das Wort wird gestrichen, wenn die meisten dagegen sind.</translation>
    </message>
    <message>
        <source>Vote: count it and remember</source>
        <translation>Abstimmung: gelten lassen und merken</translation>
    </message>
    <message>
        <source>Vote: it counts</source>
        <translation>Abstimmung: gilt</translation>
    </message>
    <message>
        <source>Vote: it does not count</source>
        <translation>Abstimmung: gilt nicht</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Wer fängt an?</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Words so far</source>
        <translation>Bisherige Wörter</translation>
    </message>
    <message>
        <source>Words that Wordshelf does not know</source>
        <translation>Wörter, die Wordshelf nicht kennt</translation>
    </message>
    <message>
        <source>Words · Challenge</source>
        <translation>Wörter · Anzweifeln</translation>
    </message>
    <message>
        <source>You decide. The result will show that house words were played.</source>
        <translation>Du entscheidest. Im Ergebnis steht dann, dass mit Hauswörtern gespielt wurde.</translation>
    </message>
    <message>
        <source>You have won today’s deal. Well done!</source>
        <translation>Du hast das Spiel des Tages gewonnen. Gut gemacht!</translation>
    </message>
    <message>
        <source>You know enough to play. The rules are always one click away.</source>
        <translation>Jetzt weißt du genug zum Spielen. Die Regeln sind immer nur einen Klick entfernt.</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Dein erstes Spiel</translation>
    </message>
    <message>
        <source>Your result: {score}</source>
        <translation>Dein Ergebnis: {score}</translation>
    </message>
    <message>
        <source>Your {score} falls short of the par of {par}.</source>
        <translation>Mit {score} bleibst du unter der Vorgabe von {par}.</translation>
    </message>
    <message>
        <source>play all your cards</source>
        <translation>alle Karten loswerden</translation>
    </message>
    <message>
        <source>played</source>
        <translation>gespielt</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>{most} and {last}</source>
        <translation>{most} und {last}</translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s) the match!</source>
        <translation>
            <numerusform>{names} gewinnt die Partie!</numerusform>
            <numerusform>{names} gewinnen die Partie!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s) the round!</source>
        <translation>
            <numerusform>{names} gewinnt die Runde!</numerusform>
            <numerusform>{names} gewinnen die Runde!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s) the tournament!</source>
        <translation>
            <numerusform>{names} gewinnt das Turnier!</numerusform>
            <numerusform>{names} gewinnen das Turnier!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s)!</source>
        <translation>
            <numerusform>{names} gewinnt!</numerusform>
            <numerusform>{names} gewinnen!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} answered aloud, and the answer has been challenged.</source>
        <translation>{name} hat laut geantwortet, und die Antwort wird angezweifelt.</translation>
    </message>
    <message>
        <source>{name} gave this answer. Wordshelf does not know whether it fits.</source>
        <translation>{name} hat das geantwortet. Wordshelf weiß nicht, ob es passt.</translation>
    </message>
    <message>
        <source>{name} has played a word that Wordshelf does not know.</source>
        <translation>{name} hat ein Wort gespielt, das Wordshelf nicht kennt.</translation>
    </message>
    <message>
        <source>{name} played this word, and it has been challenged.</source>
        <translation>{name} hat dieses Wort gespielt, und es wird angezweifelt.</translation>
    </message>
    <message>
        <source>{name} played {word}.</source>
        <translation>{name} hat {word} gespielt.</translation>
    </message>
    <message>
        <source>{name} says that the same spelling now has another meaning.</source>
        <translation>{name} sagt, dass dieselbe Schreibweise jetzt etwas anderes bedeutet.</translation>
    </message>
    <message>
        <source>{name} says that this is more than a name or an abbreviation.</source>
        <translation>{name} sagt, dass das nicht nur ein Name oder eine Abkürzung ist.</translation>
    </message>
    <message>
        <source>{name}, it is your turn.</source>
        <translation>{name}, du bist dran.</translation>
    </message>
    <message>
        <source>“{word}” does not count, so {name} plays again.</source>
        <translation>„{word}“ gilt nicht, also ist {name} noch einmal dran.</translation>
    </message>
    <message>
        <source>“{word}” would need a vote, and you get only one a turn.</source>
        <translation>Über „{word}“ müsstet ihr abstimmen, und das geht nur einmal pro Zug.</translation>
    </message>
</context>
</TS>
