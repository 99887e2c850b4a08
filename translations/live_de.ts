<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>live</name>
    <message numerus="yes">
        <source>%n here</source>
        <translation>
            <numerusform>%n ist da</numerusform>
            <numerusform>%n sind da</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <translation>
            <numerusform>%n Min.</numerusform>
            <numerusform>%n Min.</numerusform>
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
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>%n richtige Antwort</numerusform>
            <numerusform>%n richtige Antworten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) to rule on.</source>
        <translation>
            <numerusform>Entscheide noch über %n Wort.</numerusform>
            <numerusform>Entscheide noch über %n Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Ein Gast</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Ein Bild</translation>
    </message>
    <message>
        <source>A word that begins with one of the cards</source>
        <translation>Ein Wort, das mit einer der Karten beginnt</translation>
    </message>
    <message>
        <source>All answers are kept, and you can resume it from the home screen.</source>
        <translation>Alle Antworten bleiben erhalten. Auf der Startseite kannst du die Stunde fortsetzen.</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>Answers: {given} of {all}</source>
        <translation>Antworten: {given} von {all}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Change the word with as many cards as you can. The best goes on the table.</source>
        <translation>Verändert das Wort mit möglichst vielen Karten. Das beste kommt auf den Tisch.</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Wörter prüfen</translation>
    </message>
    <message>
        <source>Choose the right word</source>
        <translation>Wähle das richtige Wort</translation>
    </message>
    <message>
        <source>Click a pupil who is stuck to give more help.</source>
        <translation>Hängt jemand fest? Ein Klick auf den Namen gibt mehr Hilfe.</translation>
    </message>
    <message>
        <source>Click each pupil who missed it.</source>
        <translation>Klick alle an, die es nicht wussten.</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>Gelten lassen</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Gilt nicht</translation>
    </message>
    <message>
        <source>End the activity</source>
        <translation>Runde beenden</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>Every shelf is full!</source>
        <translation>Alle Regale sind voll!</translation>
    </message>
    <message>
        <source>Everyone has been asked every word.</source>
        <translation>Alle hatten jedes Wort schon einmal.</translation>
    </message>
    <message>
        <source>Fill the gap</source>
        <translation>Füll die Lücke</translation>
    </message>
    <message>
        <source>Find a word for the category. If nobody else has it, it earns {bonus} more.</source>
        <translation>Findet ein Wort zur Kategorie. Hat es sonst niemand, bringt es {bonus} Punkte mehr.</translation>
    </message>
    <message>
        <source>Finish the lesson</source>
        <translation>Stunde beenden</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Goal reached: {teams}</source>
        <translation>Am Ziel: {teams}</translation>
    </message>
    <message>
        <source>Gold: nobody else had it.   ★ from the list</source>
        <translation>Gold: nur einmal gefunden   ★ aus der Liste</translation>
    </message>
    <message>
        <source>Have a look, and you will know it next time.</source>
        <translation>Schau es dir an, dann weißt du es nächstes Mal.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>I answer in</source>
        <translation>Ich antworte auf</translation>
    </message>
    <message>
        <source>I don’t know</source>
        <translation>Weiß ich nicht</translation>
    </message>
    <message>
        <source>If the projector mirrors this screen, freeze or blank it.</source>
        <translation>Zeigt der Beamer dasselbe Bild? Dann friere es ein oder blende es aus.</translation>
    </message>
    <message>
        <source>Is that spelled right? Your teacher would have to decide.</source>
        <translation>Ist das richtig geschrieben? Darüber müsste deine Lehrkraft entscheiden.</translation>
    </message>
    <message>
        <source>It counts, but look at the spelling.</source>
        <translation>Das gilt, aber schau dir die Schreibweise an.</translation>
    </message>
    <message>
        <source>Lay it</source>
        <translation>Legen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Leave the lesson?</source>
        <translation>Die Stunde verlassen?</translation>
    </message>
    <message>
        <source>List words earn {bonus} more. Hidden here: {meaning}</source>
        <translation>Listenwörter bringen {bonus} Punkte mehr. Hier versteckt: {meaning}</translation>
    </message>
    <message>
        <source>Look at these again: {words}</source>
        <translation>Schau dir diese noch einmal an: {words}</translation>
    </message>
    <message>
        <source>Mark who missed</source>
        <translation>Fehler eintragen</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mehr Zeit</translation>
    </message>
    <message>
        <source>More words</source>
        <translation>Weitere Wörter</translation>
    </message>
    <message>
        <source>My kept words</source>
        <translation>Meine gemerkten Wörter</translation>
    </message>
    <message>
        <source>Nearly! You wrote “{word}”.</source>
        <translation>Fast! Du hast „{word}“ geschrieben.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next: {activity}</source>
        <translation>Als Nächstes: {activity}</translation>
    </message>
    <message>
        <source>No device can join yet. Is this laptop in the Wi-Fi?</source>
        <translation>Noch kann kein Gerät mitmachen. Ist der Laptop im WLAN?</translation>
    </message>
    <message>
        <source>Nobody else had that!</source>
        <translation>Das hatte sonst niemand!</translation>
    </message>
    <message>
        <source>None of these words is in English with a meaning to ask for it.</source>
        <translation>Unter diesen Wörtern ist kein englisches mit einer Bedeutung, nach der sich fragen lässt.</translation>
    </message>
    <message>
        <source>None of these words is in German with a meaning to ask for it.</source>
        <translation>Unter diesen Wörtern ist kein deutsches mit einer Bedeutung, nach der sich fragen lässt.</translation>
    </message>
    <message>
        <source>Not “{word}” this time.</source>
        <translation>„{word}“ ist es leider nicht.</translation>
    </message>
    <message>
        <source>Nouns with their article</source>
        <translation>Nomen mit Artikel</translation>
    </message>
    <message>
        <source>Open with any word</source>
        <translation>Beginne mit einem beliebigen Wort</translation>
    </message>
    <message>
        <source>Paper and pen, please!</source>
        <translation>Papier und Stift, bitte!</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused. The devices show no question.</source>
        <translation>Pause. Die Geräte zeigen keine Frage.</translation>
    </message>
    <message>
        <source>Please look up.</source>
        <translation>Schau bitte nach vorn.</translation>
    </message>
    <message>
        <source>Please wait for the others.</source>
        <translation>Warte bitte auf die anderen.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Preparing the lesson…</source>
        <translation>Die Stunde wird vorbereitet …</translation>
    </message>
    <message>
        <source>Projector view</source>
        <translation>Beamer-Ansicht</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Put the devices away and sit with your team.</source>
        <translation>Legt die Geräte weg und setzt euch zu eurem Team.</translation>
    </message>
    <message>
        <source>Put the letters in order</source>
        <translation>Bring die Karten in die richtige Reihenfolge</translation>
    </message>
    <message>
        <source>Right answers fill your team’s shelf. Take your time.</source>
        <translation>Richtige Antworten füllen euer Regal. Lasst euch Zeit.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Scan the code, or open</source>
        <translation>Scannt den Code oder öffnet</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Sent: {word}.</source>
        <translation>Gesendet: {word}.</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Show the words</source>
        <translation>Wörter zeigen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Skip the rest</source>
        <translation>Rest überspringen</translation>
    </message>
    <message>
        <source>Spell a word with the books. The best goes on the shelf.</source>
        <translation>Bildet aus den Büchern ein Wort. Das beste kommt ins Regal.</translation>
    </message>
    <message>
        <source>Spell a word with these books</source>
        <translation>Bilde ein Wort aus diesen Büchern</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Take the ruling back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Team Blue</source>
        <translation>Team Blau</translation>
    </message>
    <message>
        <source>Team Green</source>
        <translation>Team Grün</translation>
    </message>
    <message>
        <source>Team Grey</source>
        <translation>Team Grau</translation>
    </message>
    <message>
        <source>Team Orange</source>
        <translation>Team Orange</translation>
    </message>
    <message>
        <source>Team Purple</source>
        <translation>Team Lila</translation>
    </message>
    <message>
        <source>Team Red</source>
        <translation>Team Rot</translation>
    </message>
    <message>
        <source>The best word</source>
        <translation>Das beste Wort</translation>
    </message>
    <message>
        <source>The lesson cannot begin</source>
        <translation>Die Stunde kann nicht beginnen</translation>
    </message>
    <message>
        <source>The others are still at work.</source>
        <translation>Die anderen arbeiten noch.</translation>
    </message>
    <message>
        <source>The whole list</source>
        <translation>Die ganze Liste</translation>
    </message>
    <message>
        <source>The words are being checked…</source>
        <translation>Die Wörter werden geprüft …</translation>
    </message>
    <message>
        <source>These would have fitted</source>
        <translation>Diese hätten gepasst</translation>
    </message>
    <message>
        <source>This one is on paper.</source>
        <translation>Diese Runde ist auf Papier.</translation>
    </message>
    <message numerus="yes">
        <source>Time is up, but %n pupil(s) still have words to come.</source>
        <translation>
            <numerusform>Die Zeit ist um, aber %n Kind hatte noch nicht alle Wörter.</numerusform>
            <numerusform>Die Zeit ist um, aber %n Kinder hatten noch nicht alle Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two of us share this device</source>
        <translation>Wir sind zu zweit an diesem Gerät</translation>
    </message>
    <message>
        <source>Type the best word</source>
        <translation>Bestes Wort eingeben</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n pupil(s).</source>
        <translation>
            <numerusform>Es fehlt noch %n Antwort.</numerusform>
            <numerusform>Es fehlen noch %n Antworten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Welcome, {name}!</source>
        <translation>Willkommen, {name}!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Who is with you?</source>
        <translation>Wer sitzt neben dir?</translation>
    </message>
    <message>
        <source>With devices</source>
        <translation>Mit Geräten</translation>
    </message>
    <message>
        <source>Without devices</source>
        <translation>Ohne Geräte</translation>
    </message>
    <message>
        <source>Without {name}</source>
        <translation>Ohne {name}</translation>
    </message>
    <message>
        <source>Word round</source>
        <translation>Vokabelrunde</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Worth another look</source>
        <translation>Noch einmal ansehen</translation>
    </message>
    <message>
        <source>Write it in English</source>
        <translation>Schreib es auf Englisch</translation>
    </message>
    <message>
        <source>Write it in German</source>
        <translation>Schreib es auf Deutsch</translation>
    </message>
    <message>
        <source>You get {count} words at a time: first those that are due, then new ones.</source>
        <translation>Du bekommst jeweils {count} Wörter: erst die fälligen, dann neue.</translation>
    </message>
    <message>
        <source>You have finished!</source>
        <translation>Du bist fertig!</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Eure Karten</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>and type</source>
        <translation>und gebt ein</translation>
    </message>
    <message>
        <source>extra</source>
        <translation>zu viel</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>in English</source>
        <translation>auf Englisch</translation>
    </message>
    <message>
        <source>in German</source>
        <translation>auf Deutsch</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>nicht gewusst</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlte</translation>
    </message>
    <message>
        <source>not joined</source>
        <translation>nicht verbunden</translation>
    </message>
    <message>
        <source>not {given}</source>
        <translation>statt {given}</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>Verbindung weg</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>hängt fest</translation>
    </message>
    <message>
        <source>to rule on</source>
        <translation>zu prüfen</translation>
    </message>
    <message>
        <source>with its article</source>
        <translation>mit Artikel</translation>
    </message>
    <message>
        <source>writing</source>
        <translation>schreibt</translation>
    </message>
    <message>
        <source>{done} of {all} words</source>
        <translation>{done} von {all} Wörtern</translation>
    </message>
    <message>
        <source>{game} for all</source>
        <translation>{game} für alle</translation>
    </message>
    <message>
        <source>{game} in teams</source>
        <translation>{game} in Teams</translation>
    </message>
    <message>
        <source>{given} for {word}</source>
        <translation>{given} für {word}</translation>
    </message>
    <message>
        <source>{given} was too much</source>
        <translation>{given} war zu viel</translation>
    </message>
    <message>
        <source>{here} joined. Late pupils can join at any time.</source>
        <translation>Verbunden: {here}. Wer später kommt, steigt einfach ein.</translation>
    </message>
    <message>
        <source>{here} of {all} have joined. Late pupils can join at any time.</source>
        <translation>Verbunden: {here} von {all}. Wer später kommt, steigt einfach ein.</translation>
    </message>
    <message>
        <source>{name}, it is your turn.</source>
        <translation>{name}, du bist dran.</translation>
    </message>
    <message>
        <source>{wanted} was missing</source>
        <translation>{wanted} hat gefehlt</translation>
    </message>
    <message>
        <source>{wanted}, not {given}</source>
        <translation>{wanted} statt {given}</translation>
    </message>
    <message>
        <source>“{word}”</source>
        <translation>„{word}“</translation>
    </message>
    <message>
        <source>“{word}” begins with none of your cards.</source>
        <translation>„{word}“ beginnt mit keiner deiner Karten.</translation>
    </message>
</context>
</TS>
