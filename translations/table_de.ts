<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>table</name>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Noch %n Sekunde</numerusform>
            <numerusform>Noch %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>A computer can keep a seat warm and hand it back.</source>
        <translation>Ein Computer kann einspringen und den Platz später wieder abgeben.</translation>
    </message>
    <message>
        <source>A person plays</source>
        <translation>Eine Person spielt</translation>
    </message>
    <message>
        <source>A word is made of letters alone.</source>
        <translation>Ein Wort besteht nur aus Buchstaben.</translation>
    </message>
    <message>
        <source>Assisted: some of the cards had been seen before.</source>
        <translation>Mit Hilfe: Einige Karten waren schon bekannt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cards and table</source>
        <translation>Karten und Tisch</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Anzweifeln</translation>
    </message>
    <message>
        <source>Count it and remember</source>
        <translation>Gilt, und merken</translation>
    </message>
    <message>
        <source>Did you mean {word}?</source>
        <translation>Meinst du {word}?</translation>
    </message>
    <message>
        <source>Does “{word}” count?</source>
        <translation>Gilt „{word}“?</translation>
    </message>
    <message>
        <source>End and score now</source>
        <translation>Jetzt beenden und werten</translation>
    </message>
    <message>
        <source>End the game?</source>
        <translation>Das Spiel beenden?</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Everyone else, please look away.</source>
        <translation>Alle anderen schauen bitte weg.</translation>
    </message>
    <message>
        <source>F4 reads out the whole table.</source>
        <translation>F4 liest den ganzen Tisch vor.</translation>
    </message>
    <message>
        <source>Follow the note for now. You can play freely afterwards.</source>
        <translation>Halte dich erst mal an den Zettel. Danach kannst du frei spielen.</translation>
    </message>
    <message>
        <source>Game {number} of {games}</source>
        <translation>Spiel {number} von {games}</translation>
    </message>
    <message>
        <source>Hands up! It counts if most of you agree; a tie refuses it.</source>
        <translation>Hände hoch! Es gilt, wenn die Mehrheit dafür ist. Bei Gleichstand gilt es nicht.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>In this game everyone plays in the same language.</source>
        <translation>In diesem Spiel spielen alle in derselben Sprache.</translation>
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
        <source>It will be scored as it stands.</source>
        <translation>Gewertet wird der jetzige Stand.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Letters on the screen</source>
        <translation>Buchstaben auf dem Bildschirm</translation>
    </message>
    <message>
        <source>Longest word: {word}, by {name}</source>
        <translation>Längstes Wort: {word}, von {name}</translation>
    </message>
    <message>
        <source>Look at the table</source>
        <translation>Tisch ansehen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>No word has been played yet.</source>
        <translation>Es wurde noch kein Wort gespielt.</translation>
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
        <source>Picture of the table</source>
        <translation>Bild des Tisches</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Ein richtiges Spiel spielen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Played with house words.</source>
        <translation>Mit Hauswörtern gespielt.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Dieselben Karten noch mal</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Speichern und gehen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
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
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Someone leaves or returns</source>
        <translation>Jemand geht oder kommt zurück</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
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
        <source>That is how it goes!</source>
        <translation>So geht das!</translation>
    </message>
    <message>
        <source>That is not possible just now.</source>
        <translation>Das geht gerade nicht.</translation>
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
        <source>The house rule “{option}” has a value that it cannot have.</source>
        <translation>Die Hausregel „{option}“ hat einen Wert, den es nicht gibt.</translation>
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
        <translation>Die Runde hat entschieden: „{word}“ gilt nicht.</translation>
    </message>
    <message>
        <source>The teacher decides. The clock has stopped.</source>
        <translation>Die Lehrkraft entscheidet. Die Uhr steht.</translation>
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
        <source>Total: {points}</source>
        <translation>Gesamt: {points}</translation>
    </message>
    <message>
        <source>Try “{word}”.</source>
        <translation>Versuch es mit „{word}“.</translation>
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
        <source>Which letter is it?</source>
        <translation>Welcher Buchstabe soll es sein?</translation>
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
        <source>Words · Challenge</source>
        <translation>Wörter · Anzweifeln</translation>
    </message>
    <message>
        <source>Wordshelf does not know whether the answer of {name} fits.</source>
        <translation>Wordshelf weiß nicht, ob die Antwort von {name} passt.</translation>
    </message>
    <message>
        <source>You decide. The result will show that house words were played.</source>
        <translation>Du entscheidest. Im Ergebnis steht dann, dass mit Hauswörtern gespielt wurde.</translation>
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
        <source>Your word</source>
        <translation>Dein Wort</translation>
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
        <source>{name} has played a word that Wordshelf does not know.</source>
        <translation>{name} hat ein Wort gespielt, das Wordshelf nicht kennt.</translation>
    </message>
    <message>
        <source>{name} played this word, and it has been challenged.</source>
        <translation>{name} hat dieses Wort gespielt, und es wird angezweifelt.</translation>
    </message>
    <message>
        <source>{name} plays instead (level {level})</source>
        <translation>{name} springt ein (Stufe {level})</translation>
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
