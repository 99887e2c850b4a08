<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>backup</name>
    <message numerus="yes">
        <source>%n file(s) left out, as damaged or oddly named:</source>
        <translation>
            <numerusform>%n Datei fehlt darin, weil sie beschädigt ist oder ihr Name nicht auf jedem Computer funktioniert:</numerusform>
            <numerusform>%n Dateien fehlen darin, weil sie beschädigt sind oder ihre Namen nicht auf jedem Computer funktionieren:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n beendetes Spiel</numerusform>
            <numerusform>%n beendete Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to continue</source>
        <translation>
            <numerusform>%n Spiel zum Weiterspielen</numerusform>
            <numerusform>%n Spiele zum Weiterspielen</numerusform>
        </translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Wird gesichert …</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Die Sicherung wird geprüft …</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Everything on this computer is as it was.</source>
        <translation>Auf diesem Computer ist alles geblieben, wie es war.</translation>
    </message>
    <message>
        <source>In Wordshelf’s folder, a link, file or folder is in the way of {name}.</source>
        <translation>Im Ordner von Wordshelf versperrt ein Link, eine Datei oder ein Ordner den Platz für {name}.</translation>
    </message>
    <message>
        <source>In the backup, {name} is damaged or missing.</source>
        <translation>In der Sicherung ist {name} beschädigt oder fehlt.</translation>
    </message>
    <message>
        <source>It replaces all games, players, word lists and settings on this computer. You can undo that afterwards.</source>
        <translation>Sie ersetzt alle Spiele, Personen, Wortlisten und Einstellungen auf diesem Computer. Das kannst du danach wieder rückgängig machen.</translation>
    </message>
    <message>
        <source>It was made on {day} at {time}, and holds {finished} and {unfinished}.</source>
        <translation>Sie ist vom {day}, {time} Uhr, und enthält {finished} und {unfinished}.</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>Die Sicherung hat nicht geklappt</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Nichts wurde wiederhergestellt</translation>
    </message>
    <message>
        <source>One file holds all your games, players, word lists, classes and settings. Keep it on a USB stick, or take it to another computer.</source>
        <translation>Eine Datei enthält alle deine Spiele, Personen, Wortlisten, Klassen und Einstellungen. Bewahre sie auf einem USB-Stick auf oder nimm sie mit zu einem anderen Computer.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Wiederherstellen …</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Diese Sicherung wiederherstellen?</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt …</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Sicherung speichern</translation>
    </message>
    <message>
        <source>Save a backup…</source>
        <translation>Sicherung speichern …</translation>
    </message>
    <message>
        <source>The backup is from a newer Wordshelf. Update Wordshelf to restore it.</source>
        <translation>Die Sicherung stammt aus einem neueren Wordshelf. Aktualisiere Wordshelf, um sie wiederherzustellen.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Alles ist wiederhergestellt</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Die Sicherung ist gespeichert</translation>
    </message>
    <message>
        <source>The backup lists a file that does not belong in it: {name}</source>
        <translation>Die Sicherung nennt eine Datei, die nicht hineingehört: {name}</translation>
    </message>
    <message>
        <source>The cause: {cause}.</source>
        <translation>Der Grund: {cause}.</translation>
    </message>
    <message>
        <source>The contents are too large: a backup can unpack to up to {limit} MB.</source>
        <translation>Der Inhalt ist zu groß: Entpackt darf eine Sicherung bis zu {limit} MB haben.</translation>
    </message>
    <message>
        <source>The file is damaged, or was not copied completely.</source>
        <translation>Die Datei ist beschädigt oder wurde nicht vollständig kopiert.</translation>
    </message>
    <message>
        <source>The file is too large: a backup can have up to {limit} MB.</source>
        <translation>Die Datei ist zu groß: Eine Sicherung darf bis zu {limit} MB haben.</translation>
    </message>
    <message>
        <source>There are too many files: a backup can hold up to {limit}.</source>
        <translation>Es sind zu viele Dateien: In eine Sicherung passen bis zu {limit}.</translation>
    </message>
    <message>
        <source>This file is not a Wordshelf backup.</source>
        <translation>Diese Datei ist keine Sicherung von Wordshelf.</translation>
    </message>
    <message>
        <source>To get back what was here before, open Backup in the settings.</source>
        <translation>Den Stand von vorher bekommst du in den Einstellungen unter „Sicherung“ zurück.</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Zurück zum Stand davor</translation>
    </message>
    <message>
        <source>Wordshelf has kept what the last restore replaced.</source>
        <translation>Wordshelf hat aufbewahrt, was beim letzten Wiederherstellen ersetzt wurde.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>the file or its folder is not there</source>
        <translation>die Datei oder ihr Ordner ist nicht da</translation>
    </message>
    <message>
        <source>you do not have access to it</source>
        <translation>dir fehlen die Zugriffsrechte</translation>
    </message>
    <message>
        <source>{name} is too large: a file in a backup can have up to {limit} MB.</source>
        <translation>{name} ist zu groß: Eine Datei in einer Sicherung darf bis zu {limit} MB haben.</translation>
    </message>
</context>
</TS>
