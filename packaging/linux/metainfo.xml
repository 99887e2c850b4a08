<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.wordshelf.Wordshelf</id>
  <name>Wordshelf</name>
  <summary>Three word card games in English and German</summary>
  <summary xml:lang="de">Drei Wortkartenspiele auf Deutsch und Englisch</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>Play with the family round one laptop, alone against the computer, or with a class and its own word lists. Wordshelf works offline and needs no account.</p>
    <p xml:lang="de">Spiel mit der Familie an einem Laptop, allein gegen den Computer oder mit einer Klasse und ihren eigenen Vokabeln. Wordshelf braucht weder Internet noch ein Konto.</p>
    <ul>
      <li>Bücherwurm: name a word for the category before time runs out</li>
      <li xml:lang="de">Bücherwurm: Nenne ein Wort zur Kategorie, bevor die Zeit abläuft</li>
      <li>Verba: turn the word on the table into a new one</li>
      <li xml:lang="de">Verba: Mach aus dem Wort auf dem Tisch ein neues</li>
      <li>My Book Nook: spell words with books and decorate your shelf</li>
      <li xml:lang="de">My Book Nook: Lege Wörter aus Büchern und dekoriere dein Regal</li>
    </ul>
  </description>
  <launchable type="desktop-id">wordshelf.desktop</launchable>
  <provides>
    <binary>wordshelf</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <languages>
    <lang percentage="100">en</lang>
    <lang percentage="100">de</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
