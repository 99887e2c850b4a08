<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>plans</name>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n Gruppe</numerusform>
            <numerusform>%n Gruppen</numerusform>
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
        <source>%n present</source>
        <translation>
            <numerusform>%n anwesend</numerusform>
            <numerusform>%n anwesend</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Activity {number} is a game that this release does not have.</source>
        <translation>Phase {number} ist ein Spiel, das diese Version nicht kennt.</translation>
    </message>
    <message>
        <source>Activity {number} needs words with a meaning, a cue or a picture.</source>
        <translation>Phase {number} braucht Wörter mit Bedeutung, Hilfe oder Bild.</translation>
    </message>
    <message>
        <source>Add an activity</source>
        <translation>Phase hinzufügen</translation>
    </message>
    <message>
        <source>Answers in English</source>
        <translation>Antworten auf Englisch</translation>
    </message>
    <message>
        <source>Answers in German</source>
        <translation>Antworten auf Deutsch</translation>
    </message>
    <message>
        <source>Arrange letter cards</source>
        <translation>Buchstaben ordnen</translation>
    </message>
    <message>
        <source>As in the plan</source>
        <translation>Wie im Plan</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>At my pace</source>
        <translation>In meinem Tempo</translation>
    </message>
    <message>
        <source>Both by turns</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Choose among four</source>
        <translation>Aus vier wählen</translation>
    </message>
    <message>
        <source>Deleted list</source>
        <translation>Gelöschte Liste</translation>
    </message>
    <message>
        <source>Due words too</source>
        <translation>Mit Wiederholung</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Help fits each pupil</source>
        <translation>Hilfe je nach Können</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>Liste importieren</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Language for all teams</source>
        <translation>Sprache für alle Teams</translation>
    </message>
    <message>
        <source>Language of {team}</source>
        <translation>Sprache von {team}</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Move here</source>
        <translation>Hierher</translation>
    </message>
    <message>
        <source>My cards too</source>
        <translation>Auch meine Karten</translation>
    </message>
    <message>
        <source>Name of the plan (optional)</source>
        <translation>Name des Plans (optional)</translation>
    </message>
    <message>
        <source>Nobody is here.</source>
        <translation>Niemand ist da.</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Auf Papier</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Remove activity {n}</source>
        <translation>Phase {n} entfernen</translation>
    </message>
    <message>
        <source>Resume the lesson</source>
        <translation>Stunde fortsetzen</translation>
    </message>
    <message>
        <source>Runs by itself</source>
        <translation>Läuft von selbst</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Share with a colleague</source>
        <translation>Mit dem Kollegium teilen</translation>
    </message>
    <message>
        <source>Show a gapped example</source>
        <translation>Lückensatz zeigen</translation>
    </message>
    <message>
        <source>Show a mix of these</source>
        <translation>Gemischt fragen</translation>
    </message>
    <message>
        <source>Show the cue</source>
        <translation>Spalte „Hilfe“ zeigen</translation>
    </message>
    <message>
        <source>Show the meaning</source>
        <translation>Bedeutung zeigen</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <translation>Bild zeigen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Stunde beginnen</translation>
    </message>
    <message>
        <source>The file is ready to send. It holds no pupil’s name.</source>
        <translation>Die Datei ist bereit zum Verschicken. Sie enthält keine Namen.</translation>
    </message>
    <message>
        <source>The list has no words in the language of activity {number}.</source>
        <translation>Die Liste hat keine Wörter in der Sprache von Phase {number}.</translation>
    </message>
    <message>
        <source>The list no longer has the section “{name}”. Tick the sections anew.</source>
        <translation>Den Abschnitt „{name}“ gibt es in der Liste nicht mehr. Wähle die Abschnitte neu.</translation>
    </message>
    <message>
        <source>The list of this plan has been deleted. Choose another.</source>
        <translation>Die Liste dieses Plans wurde gelöscht. Wähle eine andere.</translation>
    </message>
    <message>
        <source>Tick this week’s sections. With none, the whole list is used.</source>
        <translation>Hake die Abschnitte dieser Woche an. Ohne Haken gilt die ganze Liste.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Untick who is absent. Click a name to move it to another group.</source>
        <translation>Entferne den Haken bei allen, die fehlen. Ein Klick auf einen Namen verschiebt ihn in eine andere Gruppe.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Who is here in {name}?</source>
        <translation>{name}: Wer ist da?</translation>
    </message>
    <message>
        <source>With the article</source>
        <translation>Mit Artikel</translation>
    </message>
    <message>
        <source>Without a section</source>
        <translation>Ohne Abschnitt</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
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
        <source>Write freely</source>
        <translation>Frei schreiben</translation>
    </message>
    <message>
        <source>the groups as they were</source>
        <translation>die bisherigen Gruppen</translation>
    </message>
    <message>
        <source>{activity}, {minutes} min</source>
        <translation>{activity}, {minutes} Min.</translation>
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
        <source>{game} needs {least} to {most} groups with someone present.</source>
        <translation>„{game}“ braucht {least} bis {most} Gruppen, in denen jemand da ist.</translation>
    </message>
    <message>
        <source>{name} is here</source>
        <translation>{name} ist da</translation>
    </message>
</context>
</TS>
