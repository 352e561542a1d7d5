<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated by a language model. No native speaker has reviewed it. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>CoreMessages</name>
    <message>
        <source>%1 adjoining tiles in %2 are read as one mosaic, %3</source>
        <translation>%1 angrenzende Kacheln in %2 werden als ein Mosaik gelesen, %3</translation>
    </message>
    <message>
        <source>%1 has no complete result</source>
        <translation>%1 hat kein vollständiges Ergebnis</translation>
    </message>
    <message>
        <source>%1 is missing or has changed; its result is of the file as it was</source>
        <translation>%1 fehlt oder wurde geändert; das Ergebnis gilt für den früheren Stand der Datei</translation>
    </message>
    <message>
        <source>%1 is the same as %2, and counts once</source>
        <translation>%1 ist identisch mit %2 und zählt nur einmal</translation>
    </message>
    <message>
        <source>%1 more images are unfinished, missing or changed</source>
        <translation>%1 weitere Bilder sind unfertig, fehlen oder wurden geändert</translation>
    </message>
    <message>
        <source>GeoJSON is in longitude and latitude, which a local site grid lacks. Export a GeoPackage or a DXF</source>
        <translation>GeoJSON verlangt geografische Koordinaten, die ein lokales Koordinatensystem nicht hat. Exportieren Sie ein GeoPackage oder eine DXF-Datei</translation>
    </message>
    <message>
        <source>The findings of images with no place on the map have no geometry: %1 of %2 images</source>
        <translation>Befunde aus Bildern ohne Lagebezug haben keine Geometrie: %1 von %2 Bildern</translation>
    </message>
    <message>
        <source>a height gives it no scale, because it states no focal length</source>
        <translation>die Flughöhe ergibt keinen Maßstab, weil das Bild keine Brennweite nennt</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>detection has not finished</source>
        <translation>die Erkennung ist nicht abgeschlossen</translation>
    </message>
    <message>
        <source>elevation models</source>
        <translation>Höhenmodelle</translation>
    </message>
    <message>
        <source>folders that cannot be read</source>
        <translation>Ordner, die nicht lesbar sind</translation>
    </message>
    <message>
        <source>images in a format that Fissura does not read</source>
        <translation>Bilder in einem Format, das Fissura nicht liest</translation>
    </message>
    <message>
        <source>it has a %1 tile on the same ground. Give both the same role, or choose another tile</source>
        <translation>das Bild hat an derselben Stelle eine Kachel mit der anderen Rolle (%1). Geben Sie beiden dieselbe Rolle, oder wählen Sie eine andere Kachel</translation>
    </message>
    <message>
        <source>it has no place on the map for a road to lie on. Draw the road&apos;s direction, and exclude what is not road</source>
        <translation>das Bild hat keinen Lagebezug für eine Straße. Zeichnen Sie die Straßenrichtung, und schließen Sie aus, was nicht Straße ist</translation>
    </message>
    <message>
        <source>it is %1×%2 pixels, but %3 is %4×%5</source>
        <translation>das Bild hat %1×%2 Pixel, aber %3 hat %4×%5</translation>
    </message>
    <message>
        <source>it misses the imagery, by about %1 km. Is its coordinate system right?</source>
        <translation>der Inhalt liegt etwa %1 km neben den Bildern. Stimmt das Koordinatensystem?</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>no image has a complete result yet</source>
        <translation>noch kein Bild hat ein vollständiges Ergebnis</translation>
    </message>
    <message>
        <source>no image has a place on the map for it to lie on. That takes a georeference, or a photo&apos;s position, heading and scale</source>
        <translation>kein Bild hat einen Lagebezug, auf den sich die Datei beziehen ließe. Dafür braucht es eine Georeferenzierung oder Position, Ausrichtung und Maßstab eines Fotos</translation>
    </message>
    <message>
        <source>no image has a place on the map. That takes a georeference, or a photo&apos;s position, heading and scale</source>
        <translation>kein Bild hat einen Lagebezug. Dafür braucht es eine Georeferenzierung oder Position, Ausrichtung und Maßstab eines Fotos</translation>
    </message>
    <message>
        <source>not GeoJSON, a GeoPackage, a Shapefile or KML</source>
        <translation>weder GeoJSON noch GeoPackage, Shapefile oder KML</translation>
    </message>
    <message>
        <source>not a Fissura project</source>
        <translation>kein Fissura-Projekt</translation>
    </message>
    <message>
        <source>not an image in a format that Fissura reads (%1)</source>
        <translation>kein Bild in einem Format, das Fissura liest (%1)</translation>
    </message>
    <message>
        <source>objects of unknown classes are left out</source>
        <translation>Objekte unbekannter Klassen werden ausgelassen</translation>
    </message>
    <message>
        <source>the file has changed since it was added to the project</source>
        <translation>die Datei wurde geändert, seit sie dem Projekt hinzugefügt wurde</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the image is damaged</source>
        <translation>das Bild ist beschädigt</translation>
    </message>
    <message>
        <source>the image is damaged or cut short</source>
        <translation>das Bild ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>the project has no finished training tiles</source>
        <translation>das Projekt hat keine abgeschlossenen Trainingskacheln</translation>
    </message>
    <message>
        <source>the project has no sections. Give it a road, or the client&apos;s polygons</source>
        <translation>das Projekt hat keine Abschnitte. Geben Sie eine Straße oder die Polygone des Auftraggebers an</translation>
    </message>
    <message>
        <source>the project&apos;s road or sections came from this file, and an export may not replace it</source>
        <translation>Straße oder Abschnitte des Projekts stammen aus dieser Datei, und ein Export darf sie nicht ersetzen</translation>
    </message>
    <message>
        <source>there are no images in this folder</source>
        <translation>dieser Ordner enthält keine Bilder</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>die Datei existiert nicht</translation>
    </message>
    <message>
        <source>there is no such project</source>
        <translation>das Projekt existiert nicht</translation>
    </message>
    <message>
        <source>there is not enough free memory to run the network</source>
        <translation>der freie Speicher reicht für das Netz nicht aus</translation>
    </message>
    <message>
        <source>thermal or multispectral frames</source>
        <translation>Wärme- oder Multispektralbilder</translation>
    </message>
    <message>
        <source>this is the project or one of its images, and an export may not replace it</source>
        <translation>dies ist das Projekt oder eines seiner Bilder und darf durch keinen Export ersetzt werden</translation>
    </message>
    <message>
        <source>tiles of a mosaic that is also there whole</source>
        <translation>Kacheln eines Mosaiks, das auch als Ganzes vorliegt</translation>
    </message>
    <message>
        <source>web tiles, textures and working files of a mosaic</source>
        <translation>Webkacheln, Texturen und Arbeitsdateien eines Mosaiks</translation>
    </message>
    <message>
        <source>wide frames of shots that a finer camera also took</source>
        <translation>Weitwinkelbilder von Aufnahmen, die auch eine feinere Kamera gemacht hat</translation>
    </message>
</context>
<context>
    <name>Demo</name>
    <message>
        <source>A synthetic two-lane road</source>
        <translation>Eine synthetische zweistreifige Straße</translation>
    </message>
    <message>
        <source>Demo survey</source>
        <translation>Demo-Befliegung</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source> sections.csv</source>
        <translation> Abschnitte.csv</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Fissura %1&lt;/h3&gt;&lt;p&gt;Finds, measures and reports road cracks in drone imagery.&lt;/p&gt;&lt;p&gt;The program is under the MIT licence. The models&apos; cards give the terms of their training data.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Fissura %1&lt;/h3&gt;&lt;p&gt;Findet, misst und dokumentiert Fahrbahnrisse in Drohnenbildern.&lt;/p&gt;&lt;p&gt;Das Programm steht unter der MIT-Lizenz. Die Modellkarten nennen die Bedingungen der Trainingsdaten.&lt;/p&gt;&lt;p&gt;Die deutschen Texte sind maschinell übersetzt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Eine Datei…</translation>
    </message>
    <message>
        <source>About Fissura</source>
        <translation>Über Fissura</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV (*.csv);;GeoPackage (*.gpkg);;GeoJSON (*.geojson);;DXF (*.dxf)</source>
        <translation>CSV (*.csv);;GeoPackage (*.gpkg);;GeoJSON (*.geojson);;DXF (*.dxf)</translation>
    </message>
    <message>
        <source>Choose Images</source>
        <translation>Bilder auswählen</translation>
    </message>
    <message>
        <source>Choose Model</source>
        <translation>Modell auswählen</translation>
    </message>
    <message>
        <source>Choose a Folder of Images</source>
        <translation>Ordner mit Bildern auswählen</translation>
    </message>
    <message>
        <source>Crack masks</source>
        <translation>Rissmasken</translation>
    </message>
    <message>
        <source>Cracks rejected: %L1</source>
        <translation>Verworfene Risse: %L1</translation>
    </message>
    <message>
        <source>Export Dataset</source>
        <translation>Datensatz exportieren</translation>
    </message>
    <message>
        <source>Export Findings</source>
        <translation>Befunde exportieren</translation>
    </message>
    <message>
        <source>Export Into</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Export Sections</source>
        <translation>Abschnitte exportieren</translation>
    </message>
    <message>
        <source>Fissura projects (*.fissura)</source>
        <translation>Fissura-Projekte (*.fissura)</translation>
    </message>
    <message>
        <source>Fissura projects (*.fissura);;All files (*)</source>
        <translation>Fissura-Projekte (*.fissura);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Image and mask folders</source>
        <translation>Bild- und Maskenordner</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Import Dataset</source>
        <translation>Datensatz importieren</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelle (*.safetensors)</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Only the finished tiles</source>
        <translation>Nur die abgeschlossenen Kacheln</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Pascal VOC (boxes only)</source>
        <translation>Pascal VOC (nur Rahmen)</translation>
    </message>
    <message>
        <source>Reject Short Cracks</source>
        <translation>Kurze Risse verwerfen</translation>
    </message>
    <message>
        <source>Reject every pending crack of this image that is shorter than:</source>
        <translation>Alle ungeprüften Risse dieses Bildes verwerfen, die kürzer sind als:</translation>
    </message>
    <message>
        <source>Remove Images</source>
        <translation>Bilder entfernen</translation>
    </message>
    <message>
        <source>Remove the selected images (%L1) from the project, with their findings and your edits to them? This cannot be undone. The image files stay where they are.</source>
        <translation>Die ausgewählten Bilder (%L1) samt Befunden und Ihren Änderungen aus dem Projekt entfernen? Das lässt sich nicht rückgängig machen. Die Bilddateien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Befliegung</translation>
    </message>
    <message>
        <source>The model that ships</source>
        <translation>Das mitgelieferte Modell</translation>
    </message>
    <message>
        <source>The project keeps a copy of its models, and detects with them from now on.</source>
        <translation>Das Projekt speichert eine Kopie seiner Modelle und verwendet sie ab jetzt zur Erkennung.</translation>
    </message>
    <message>
        <source>The side of new training tiles. Boxes learn best from tiles of 4 m or more.</source>
        <translation>Die Kantenlänge neuer Trainingskacheln. Rahmen werden am besten aus Kacheln ab 4 m gelernt.</translation>
    </message>
    <message>
        <source>Tile Size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translation>Wo liegt %1?</translation>
    </message>
    <message>
        <source>Writes the masks and boxes into a folder, with their images.</source>
        <translation>Schreibt die Masken und Rahmen mit ihren Bildern in einen Ordner.</translation>
    </message>
    <message>
        <source>YOLO (boxes only)</source>
        <translation>YOLO (nur Rahmen)</translation>
    </message>
</context>
<context>
    <name>LearningCharts</name>
    <message>
        <source>Accuracy on the training batches, %</source>
        <translation>Genauigkeit auf den Trainingsdaten, %</translation>
    </message>
    <message>
        <source>IoU %L1</source>
        <translation>IoU %L1</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Precision, %</source>
        <translation>Präzision, %</translation>
    </message>
    <message>
        <source>Recall, %</source>
        <translation>Trefferquote, %</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: no font is installed for it</source>
        <translation>%1: keine passende Schriftart installiert</translation>
    </message>
    <message>
        <source>&amp;About Fissura</source>
        <translation>Über &amp;Fissura</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Bestätigen</translation>
    </message>
    <message>
        <source>&amp;Actual Pixels</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Bare Image	Hold H</source>
        <translation>Bi&amp;ld ohne Überlagerung	H halten</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>Projekt &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Contact Sheet</source>
        <translation>&amp;Galerie</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Detect</source>
        <translation>&amp;Erkennen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Radierer</translation>
    </message>
    <message>
        <source>&amp;Export Findings…</source>
        <translation>Bef&amp;unde exportieren…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Fine-Tune…</source>
        <translation>&amp;Nachtrainieren…</translation>
    </message>
    <message>
        <source>&amp;Fit Image</source>
        <translation>B&amp;ild einpassen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Import Road…</source>
        <translation>Straße &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Join Cracks</source>
        <translation>Risse &amp;verbinden</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Leave Tile</source>
        <translation>&amp;Kachel verlassen</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>&amp;Nächster Befund</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>&amp;Nächstes Bild</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>V&amp;orheriger Befund</translation>
    </message>
    <message>
        <source>&amp;Previous Image</source>
        <translation>Vor&amp;heriges Bild</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Remove Road</source>
        <translation>Straße &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Lineal</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>&amp;Strecke</translation>
    </message>
    <message>
        <source>&amp;Split Crack</source>
        <translation>Riss &amp;teilen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Wie das System</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Thorough, and Much Slower</source>
        <translation>&amp;Gründlich, aber viel langsamer</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Trace Crack</source>
        <translation>Riss &amp;nachzeichnen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Unfinish Tile</source>
        <translation>Kachel &amp;wieder freigeben</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Worst First</source>
        <translation>&amp;Schwerste zuerst</translation>
    </message>
    <message>
        <source>Add &amp;Folder…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;Images…</source>
        <translation>Bilder &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>R&amp;ahmen</translation>
    </message>
    <message>
        <source>Choose &amp;Model…</source>
        <translation>M&amp;odell auswählen…</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Detect A&amp;gain</source>
        <translation>E&amp;rneut erkennen</translation>
    </message>
    <message>
        <source>Detect A&amp;ll</source>
        <translation>A&amp;lle erkennen</translation>
    </message>
    <message>
        <source>Detect in &amp;Area</source>
        <translation>&amp;Im Bereich erkennen</translation>
    </message>
    <message>
        <source>Dra&amp;w Road</source>
        <translation>Straße &amp;zeichnen</translation>
    </message>
    <message>
        <source>Ex&amp;clude</source>
        <translation>Au&amp;sschließen</translation>
    </message>
    <message>
        <source>Export &amp;Accepted Only</source>
        <translation>Nu&amp;r Bestätigtes exportieren</translation>
    </message>
    <message>
        <source>Export &amp;Sections…</source>
        <translation>&amp;Abschnitte exportieren…</translation>
    </message>
    <message>
        <source>Export Mas&amp;ks or Dataset…</source>
        <translation>&amp;Masken oder Datensatz exportieren…</translation>
    </message>
    <message>
        <source>Find &amp;Boxes Too</source>
        <translation>Auch Rahmen &amp;suchen</translation>
    </message>
    <message>
        <source>Find &amp;Missing Images…</source>
        <translation>&amp;Fehlende Bilder suchen…</translation>
    </message>
    <message>
        <source>Finish Tile for &amp;Training</source>
        <translation>Kachel fürs &amp;Training abschließen</translation>
    </message>
    <message>
        <source>Finish Tile for &amp;Validation</source>
        <translation>Kachel &amp;für die Validierung abschließen</translation>
    </message>
    <message>
        <source>Import &amp;Dataset…</source>
        <translation>&amp;Datensatz importieren…</translation>
    </message>
    <message>
        <source>Import S&amp;ections…</source>
        <translation>&amp;Abschnitte importieren…</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache / Language</translation>
    </message>
    <message>
        <source>Lar&amp;ger Brush</source>
        <translation>&amp;Größerer Pinsel</translation>
    </message>
    <message>
        <source>Lass&amp;o Erase</source>
        <translation>&amp;Mit Lasso radieren</translation>
    </message>
    <message>
        <source>Most &amp;Doubtful First</source>
        <translation>&amp;Unsicherste zuerst</translation>
    </message>
    <message>
        <source>Next Box &amp;Class</source>
        <translation>&amp;Nächste Rahmenklasse</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Outline a &amp;Distress</source>
        <translation>Sc&amp;hadstelle umranden</translation>
    </message>
    <message>
        <source>Pane&amp;ls</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>Previe&amp;w Preprocessing…</source>
        <translation>Vorschau &amp;der Vorverarbeitung…</translation>
    </message>
    <message>
        <source>Re&amp;link Image…</source>
        <translation>Bild neu &amp;verknüpfen…</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>B&amp;ericht…</translation>
    </message>
    <message>
        <source>Reject &amp;Short Cracks…</source>
        <translation>&amp;Kurze Risse verwerfen…</translation>
    </message>
    <message>
        <source>Remo&amp;ve Images…</source>
        <translation>B&amp;ilder entfernen…</translation>
    </message>
    <message>
        <source>Remove I&amp;mported Sections</source>
        <translation>Im&amp;portierte Abschnitte entfernen</translation>
    </message>
    <message>
        <source>Road &amp;Direction…</source>
        <translation>S&amp;traßenrichtung…</translation>
    </message>
    <message>
        <source>S&amp;maller Brush</source>
        <translation>&amp;Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>A&amp;uswählen</translation>
    </message>
    <message>
        <source>Select &amp;All Listed</source>
        <translation>All&amp;e aufgelisteten auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Auswahl aufheben</translation>
    </message>
    <message>
        <source>Set &amp;Scale…</source>
        <translation>&amp;Maßstab festlegen…</translation>
    </message>
    <message>
        <source>Set Sensitivity</source>
        <translation>Empfindlichkeit festlegen</translation>
    </message>
    <message>
        <source>Suggest the &amp;Next Tile</source>
        <translation>Nächste Kachel &amp;vorschlagen</translation>
    </message>
    <message>
        <source>Surface and R&amp;ating…</source>
        <translation>&amp;Bauweise und Bewertung…</translation>
    </message>
    <message>
        <source>Survey &amp;Map</source>
        <translation>Übe&amp;rsichtskarte</translation>
    </message>
    <message>
        <source>Tile &amp;Size…</source>
        <translation>K&amp;achelgröße…</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Tra&amp;ining Tiles</source>
        <translation>Trainingska&amp;cheln</translation>
    </message>
    <message>
        <source>Try the &amp;Demo</source>
        <translation>&amp;Demo ausprobieren</translation>
    </message>
    <message>
        <source>Use This Sensitivity for &amp;Every Image</source>
        <translation>&amp;Diese Empfindlichkeit für alle Bilder verwenden</translation>
    </message>
    <message>
        <source>Width and Chai&amp;nage…</source>
        <translation>Breite &amp;und Stationierung…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>V&amp;erkleinern</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message>
        <source>%1 in</source>
        <translation>%1 in</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1%2+%3</source>
        <extracomment>A chainage: its sign, the kilometres and the metres.</extracomment>
        <translation>%1%2+%3</translation>
    </message>
    <message>
        <source>ft</source>
        <translation>ft</translation>
    </message>
    <message>
        <source>ft²</source>
        <translation>ft²</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>m²</source>
        <translation>m²</translation>
    </message>
</context>
<context>
    <name>ReportPages</name>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 a pixel</source>
        <translation>%1 je Pixel</translation>
    </message>
    <message>
        <source>%1 mean, %2 widest</source>
        <translation>%1 im Mittel, %2 maximal</translation>
    </message>
    <message>
        <source>%1 of it, in this image</source>
        <translation>zu %1 in diesem Bild</translation>
    </message>
    <message>
        <source>%1 of the road was seen. Nothing is known of the rest.</source>
        <translation>%1 der Fahrbahn wurden erfasst. Über den Rest ist nichts bekannt.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, %2 links</translation>
    </message>
    <message>
        <source>%1, %2 right</source>
        <translation>%1, %2 rechts</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%L1 of %L2 images</source>
        <translation>%L1 von %L2 Bildern</translation>
    </message>
    <message>
        <source>A longitudinal crack lies within %L1° of the road, and a transverse one within %L1° of square to it. Areas are rated only by the inspector, whose word always wins.</source>
        <translation>Ein Längsriss weicht um höchstens %L1° von der Straßenachse ab, ein Querriss um höchstens %L1° von der Senkrechten dazu. Flächen bewertet nur der Bearbeiter, dessen Urteil stets Vorrang hat.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All cracks</source>
        <translation>Alle Risse</translation>
    </message>
    <message>
        <source>Along the road</source>
        <translation>Streckenband</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>Und %L1 weitere.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Area, %1</source>
        <translation>Fläche, %1</translation>
    </message>
    <message>
        <source>Areas of distress</source>
        <translation>Flächige Schäden</translation>
    </message>
    <message>
        <source>Chainage</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>Chainage, %1</source>
        <translation>Station, %1</translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation>Geprüft von</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Auftraggeber</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Mengenermittlung</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählt</translation>
    </message>
    <message>
        <source>Crack length by type and severity</source>
        <translation>Risslänge nach Art und Schweregrad</translation>
    </message>
    <message>
        <source>Crack length in each %1 of road, in %2</source>
        <translation>Risslänge je %1 Straße, in %2</translation>
    </message>
    <message>
        <source>Crack lengths are in %1, and density in %1 to a %2. Density and the share that is cracked are of the ground that was seen.</source>
        <translation>Risslängen in %1, Rissdichte in %1 je %2. Dichte und Rissanteil beziehen sich auf die erfasste Fläche.</translation>
    </message>
    <message>
        <source>Cracked</source>
        <translation>Rissanteil</translation>
    </message>
    <message>
        <source>Cracked:</source>
        <translation>Rissanteil:</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>Risse</translation>
    </message>
    <message>
        <source>Cracks were found by ERNet with %1, at a sensitivity of %2.</source>
        <translation>Die Risse wurden von ERNet mit %1 bei einer Empfindlichkeit von %2 erkannt.</translation>
    </message>
    <message>
        <source>DRAFT</source>
        <translation>ENTWURF</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Erkennung</translation>
    </message>
    <message>
        <source>Estimated from the altitude above take-off, and so wrong where the road is higher or lower than that</source>
        <translation>Aus der Höhe über dem Startpunkt geschätzt und daher falsch, wo die Straße höher oder tiefer liegt</translation>
    </message>
    <message>
        <source>Failed or unfinished</source>
        <translation>Ohne Ergebnis</translation>
    </message>
    <message>
        <source>Fissura %1.</source>
        <translation>Fissura %1.</translation>
    </message>
    <message>
        <source>Flown</source>
        <translation>Befliegung</translation>
    </message>
    <message>
        <source>From the camera&apos;s laser range</source>
        <translation>Aus der Laserentfernung der Kamera</translation>
    </message>
    <message>
        <source>From the georeference, measured on the ground</source>
        <translation>Aus der Georeferenzierung, am Boden gemessen</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Images with no complete result: %L1 of %L2. What they leave unseen is not counted as sound.</source>
        <translation>Bilder ohne vollständiges Ergebnis: %L1 von %L2. Was dadurch nicht erfasst ist, gilt nicht als schadensfrei.</translation>
    </message>
    <message>
        <source>Images with no place on the map: %L1. Each counts whole, so ground that they share counts more than once.</source>
        <translation>Bilder ohne Lagebezug: %L1. Jedes zählt vollständig, sodass Überlappungen mehrfach zählen.</translation>
    </message>
    <message>
        <source>Images with no scale have %1 of cracks, which no total here includes.</source>
        <translation>Bilder ohne Maßstab enthalten %1 Risse, die in keiner Summe enthalten sind.</translation>
    </message>
    <message>
        <source>Inspected by</source>
        <translation>Aufgenommen von</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Bearbeiter</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>Erstellt am</translation>
    </message>
    <message>
        <source>Joints, which are no distress and not in the total: %1.</source>
        <translation>Fugen, die kein Schaden und nicht in der Summe enthalten sind: %1.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Length is along a smoothed centreline. Width is read from the image&apos;s brightness across the crack. A width marked ≤ is an upper bound, and rates only what even that leaves low.</source>
        <translation>Die Länge wird entlang einer geglätteten Risslinie gemessen, die Breite am Helligkeitsverlauf quer zum Riss. Eine mit ≤ gekennzeichnete Breite ist eine Obergrenze und führt nur dann zu einer Bewertung, wenn selbst sie als gering gilt.</translation>
    </message>
    <message>
        <source>Length, %1</source>
        <translation>Länge, %1</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>No edge of the road was given, so all that the images show counts.</source>
        <translation>Es wurde kein Fahrbahnrand angegeben, daher zählt alles, was die Bilder zeigen.</translation>
    </message>
    <message>
        <source>No model gave a result. Any cracks were imported or drawn.</source>
        <translation>Kein Modell hat ein Ergebnis geliefert. Etwaige Risse wurden importiert oder gezeichnet.</translation>
    </message>
    <message>
        <source>No model looked for potholes or repairs.</source>
        <translation>Nach Schlaglöchern und Flickstellen hat kein Modell gesucht.</translation>
    </message>
    <message>
        <source>No scale</source>
        <translation>Ohne Maßstab</translation>
    </message>
    <message>
        <source>No. %1 · %2</source>
        <translation>Nr. %1 · %2</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Nicht erfasst</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Numbers mark the findings that have a card.</source>
        <translation>Nummern kennzeichnen die Befunde mit Schadensblatt.</translation>
    </message>
    <message>
        <source>Only accepted findings are counted. Left out because they are not yet reviewed: %L1.</source>
        <translation>Nur bestätigte Befunde zählen. Ausgelassen, weil noch nicht geprüft: %L1.</translation>
    </message>
    <message>
        <source>Only findings that the inspector accepted are counted. Any that were pending are left out.</source>
        <translation>Es zählen nur Befunde, die der Bearbeiter bestätigt hat. Ungeprüfte sind ausgelassen.</translation>
    </message>
    <message>
        <source>Only the worst %L1 findings are drawn.</source>
        <translation>Nur die %L1 schwersten Befunde sind eingezeichnet.</translation>
    </message>
    <message>
        <source>Only what lies on the road counts.</source>
        <translation>Es zählt nur, was auf der Fahrbahn liegt.</translation>
    </message>
    <message>
        <source>Other types</source>
        <translation>Sonstige Arten</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Pavement crack survey</source>
        <translation>Zustandserfassung von Fahrbahnrissen</translation>
    </message>
    <message>
        <source>Places that look like a crack where none was measured: %L1. They add no length.</source>
        <translation>Stellen, die wie ein Riss aussehen, an denen aber keiner gemessen wurde: %L1. Sie zählen nicht zur Länge.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Positions are in WGS 84, and eastings and northings in %1.</source>
        <translation>Geografische Koordinaten sind in WGS 84 angegeben, Ost- und Nordwerte in %1.</translation>
    </message>
    <message>
        <source>Potholes, repairs and alligator areas were found by Faster R-CNN with %1. Their areas are those of boxes around them.</source>
        <translation>Schlaglöcher, Flickstellen und Netzrisse wurden von Faster R-CNN mit %1 erkannt. Als Fläche gilt die des umschließenden Rahmens.</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Aktenzeichen</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Sealed cracks, which are not in the total: %1.</source>
        <translation>Vergossene Risse, die nicht in der Summe enthalten sind: %1.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Erfasst</translation>
    </message>
    <message>
        <source>Set by the inspector</source>
        <translation>Vom Bearbeiter festgelegt</translation>
    </message>
    <message>
        <source>Severity follows the width bands of %1 for asphalt. That is no claim to comply with it.</source>
        <translation>Der Schweregrad folgt den Rissbreitenklassen nach %1 für Asphalt. Damit wird keine Konformität mit diesem Regelwerk beansprucht.</translation>
    </message>
    <message>
        <source>Severity follows the width bands of %1 for concrete. That is no claim to comply with it.</source>
        <translation>Der Schweregrad folgt den Rissbreitenklassen nach %1 für Beton. Damit wird keine Konformität mit diesem Regelwerk beansprucht.</translation>
    </message>
    <message>
        <source>Severity:</source>
        <translation>Schweregrad:</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Unterschriften</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>The broken blue line is the road&apos;s centreline.</source>
        <translation>Die blaue Strichpunktlinie ist die Straßenachse.</translation>
    </message>
    <message>
        <source>The cracked area is that of the alligator and block areas, and a band %1 wide along each other crack.</source>
        <translation>Die gerissene Fläche umfasst die Netz- und Blockrissflächen sowie einen %1 breiten Streifen entlang jedes übrigen Risses.</translation>
    </message>
    <message>
        <source>The image could not be read.</source>
        <translation>Das Bild konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The inspector reviewed %L1 of %L2 findings (%3 %), and rejected %L4.</source>
        <translation>Der Bearbeiter hat %L1 von %L2 Befunden geprüft (%3 %) und %L4 verworfen.</translation>
    </message>
    <message>
        <source>The report shows empty boxes for characters that no installed font has, such as %1. Install a font for them, and write it again.</source>
        <translation>Der Bericht zeigt leere Kästchen für Zeichen, die keine installierte Schriftart enthält, etwa %1. Installieren Sie eine passende Schriftart und erstellen Sie ihn erneut.</translation>
    </message>
    <message>
        <source>The standard wording of this report is machine-translated from English.</source>
        <translation>Die Standardtexte dieses Berichts sind maschinell aus dem Englischen übersetzt.</translation>
    </message>
    <message>
        <source>The worst findings</source>
        <translation>Die schwersten Befunde</translation>
    </message>
    <message>
        <source>There were no findings to review.</source>
        <translation>Es gab keine Befunde zu prüfen.</translation>
    </message>
    <message>
        <source>This is a draft. Findings that it counts and that are not yet reviewed: %L1.</source>
        <translation>Dies ist ein Entwurf. Mitgezählte, aber noch nicht geprüfte Befunde: %L1.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Transverse cracks under %1 are left out.</source>
        <translation>Querrisse unter %1 bleiben unberücksichtigt.</translation>
    </message>
    <message>
        <source>Where photos overlap, each piece of ground counts in the one whose centre is nearest. Their positions can be metres out and their headings many degrees, so the totals are estimates.</source>
        <translation>Wo sich Fotos überlappen, zählt jede Stelle in dem Foto mit der nächstgelegenen Bildmitte. Deren Lage kann um Meter und ihre Ausrichtung um viele Grad abweichen, daher sind die Summen Schätzwerte.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in QDate&apos;s format</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>findings that count</source>
        <translation>gezählte Befunde</translation>
    </message>
    <message>
        <source>low up to %1, and high beyond</source>
        <translation>gering bis %1, darüber hoch</translation>
    </message>
    <message>
        <source>low up to %1, and medium beyond</source>
        <translation>gering bis %1, darüber mittel</translation>
    </message>
    <message>
        <source>low up to %1, medium up to %2, and high beyond</source>
        <translation>gering bis %1, mittel bis %2, darüber hoch</translation>
    </message>
    <message>
        <source>of cracks</source>
        <translation>Risslänge</translation>
    </message>
    <message>
        <source>of ground seen</source>
        <translation>erfasste Fläche</translation>
    </message>
    <message>
        <source>of it cracked</source>
        <translation>davon gerissen</translation>
    </message>
    <message>
        <source>other weights (fingerprint %1)</source>
        <translation>anderen Gewichten (Prüfsumme %1)</translation>
    </message>
    <message>
        <source>the standard weights (fingerprint %1)</source>
        <translation>den Standardgewichten (Prüfsumme %1)</translation>
    </message>
</context>
<context>
    <name>SiteDialogs</name>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source> mm/px</source>
        <translation> mm/px</translation>
    </message>
    <message>
        <source>%1, as it is now</source>
        <translation>%1, wie bisher</translation>
    </message>
    <message>
        <source>About 225 m² each</source>
        <translation>Je etwa 225 m²</translation>
    </message>
    <message>
        <source>Chainage at the start</source>
        <translation>Anfangsstation</translation>
    </message>
    <message>
        <source>Choose a Profile</source>
        <translation>Profil auswählen</translation>
    </message>
    <message>
        <source>Describe Road</source>
        <translation>Straße beschreiben</translation>
    </message>
    <message>
        <source>Draw Outline</source>
        <translation>Umriss zeichnen</translation>
    </message>
    <message>
        <source>For every image, not only the selected ones</source>
        <translation>Für alle Bilder, nicht nur die ausgewählten</translation>
    </message>
    <message>
        <source>For photos that no centreline serves: 0° is a road from left to right, and 90° one from bottom to top.</source>
        <translation>Für Fotos ohne Straßenachse: Bei 0° verläuft die Straße von links nach rechts, bei 90° von unten nach oben.</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>GIS files (%1)</source>
        <translation>GIS-Dateien (%1)</translation>
    </message>
    <message>
        <source>Give a pixel&apos;s size or the flying height. Or draw a known length with the ruler (M) first, and give that. Zero goes back to each image&apos;s own scale.</source>
        <translation>Geben Sie die Bodenauflösung oder die Flughöhe an. Oder ziehen Sie zuerst mit dem Lineal (M) eine bekannte Strecke und geben Sie deren Länge an. Null stellt den eigenen Maßstab jedes Bildes wieder her.</translation>
    </message>
    <message>
        <source>Import Road</source>
        <translation>Straße importieren</translation>
    </message>
    <message>
        <source>Import Sections</source>
        <translation>Abschnitte importieren</translation>
    </message>
    <message>
        <source>Length of a section</source>
        <translation>Abschnittslänge</translation>
    </message>
    <message>
        <source>Nothing is detected or counted beyond the road&apos;s width. An outline takes its place.</source>
        <translation>Außerhalb der Fahrbahnbreite wird nichts erkannt oder gezählt. Ein Umriss ersetzt die Breite.</translation>
    </message>
    <message>
        <source>On concrete, saw-straight lines are joints. A profile follows a standard&apos;s width bands, which is not to comply with it.</source>
        <translation>Auf Beton gelten schnurgerade Linien als Fugen. Ein Profil folgt den Rissbreitenklassen eines Regelwerks, ohne damit konform zu sein.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>Profile (*.json)</translation>
    </message>
    <message>
        <source>Remove Road</source>
        <translation>Straße entfernen</translation>
    </message>
    <message>
        <source>Remove Sections</source>
        <translation>Abschnitte entfernen</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Road Direction</source>
        <translation>Straßenrichtung</translation>
    </message>
    <message>
        <source>Set Rating</source>
        <translation>Bewertung festlegen</translation>
    </message>
    <message>
        <source>Set Road Direction</source>
        <translation>Straßenrichtung festlegen</translation>
    </message>
    <message>
        <source>Set Scale</source>
        <translation>Maßstab festlegen</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Bauweise</translation>
    </message>
    <message>
        <source>Surface and Rating</source>
        <translation>Bauweise und Bewertung</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>What is it? Choose a type, or write your own.</source>
        <translation>Worum handelt es sich? Wählen Sie eine Schadensart oder geben Sie eine eigene ein.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>is the camera&apos;s height above the road</source>
        <translation>ist die Höhe der Kamera über der Straße</translation>
    </message>
    <message>
        <source>is the length of the ruler&apos;s line</source>
        <translation>ist die Länge der Linealstrecke</translation>
    </message>
    <message>
        <source>is the size of a pixel on the ground</source>
        <translation>ist die Größe eines Pixels am Boden</translation>
    </message>
</context>
<context>
    <name>SiteMap</name>
    <message>
        <source>%1–%2 %</source>
        <translation>%1–%2 %</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Not seen; hatched if partly</source>
        <translation>Nicht erfasst; schraffiert, wenn teilweise</translation>
    </message>
    <message>
        <source>Over %1 %</source>
        <translation>Über %1 %</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 crack</source>
        <extracomment>%1 is a type, such as &quot;transverse&quot;. Leave just %1 where those are nouns.</extracomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 cracking</source>
        <extracomment>%1 is &quot;alligator&quot; or &quot;block&quot;. Leave just %1 where those are nouns.</extracomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 mm/px, from the georeference</source>
        <translation>%1 mm/px, aus der Georeferenzierung</translation>
    </message>
    <message>
        <source>%1 mm/px, from the laser range</source>
        <translation>%1 mm/px, aus der Laserentfernung</translation>
    </message>
    <message>
        <source>%1 mm/px, set by you</source>
        <translation>%1 mm/px, von Ihnen festgelegt</translation>
    </message>
    <message>
        <source>%1, %2 seen</source>
        <translation>%1, %2 erfasst</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>%L1 min left</source>
        <translation>noch %L1 min</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
    <message>
        <source>%L1 m²</source>
        <translation>%L1 m²</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message>
        <source>%L1 s left</source>
        <translation>noch %L1 s</translation>
    </message>
    <message>
        <source>%L1 to review</source>
        <translation>%L1 zu prüfen</translation>
    </message>
    <message>
        <source>%L1° E</source>
        <translation>%L1° O</translation>
    </message>
    <message>
        <source>%L1° N</source>
        <translation>%L1° N</translation>
    </message>
    <message>
        <source>%L1° S</source>
        <translation>%L1° S</translation>
    </message>
    <message>
        <source>%L1° W</source>
        <translation>%L1° W</translation>
    </message>
    <message>
        <source>About %1 mm/px, from the altitude</source>
        <translation>Etwa %1 mm/px, aus der Flughöhe</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Asphalt</source>
        <translation>Asphalt</translation>
    </message>
    <message>
        <source>At %1 a pixel, widths can be measured from %2.</source>
        <translation>Bei %1 je Pixel sind Rissbreiten ab %2 messbar.</translation>
    </message>
    <message>
        <source>Box on a crack</source>
        <translation>Rahmen an einem Riss</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Beton</translation>
    </message>
    <message>
        <source>Crack</source>
        <translation>Riss</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Gering</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>No cracks</source>
        <translation>Keine Risse</translation>
    </message>
    <message>
        <source>No scale, because the photo is oblique</source>
        <translation>Kein Maßstab, da Schrägaufnahme</translation>
    </message>
    <message>
        <source>No scale: Ctrl+G sets one</source>
        <translation>Kein Maßstab: Strg+G legt ihn fest</translation>
    </message>
    <message>
        <source>Not detected yet</source>
        <translation>Nicht ausgewertet</translation>
    </message>
    <message>
        <source>Partly detected</source>
        <translation>Teils ausgewertet</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Possible miss</source>
        <translation>Rissverdacht</translation>
    </message>
    <message>
        <source>Rating all of them takes %1 a pixel.</source>
        <translation>Um alle zu bewerten, sind %1 je Pixel nötig.</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Section %1: %2 % cracked, %3 of cracks</source>
        <translation>Abschnitt %1: %2 % gerissen, %3 Risse</translation>
    </message>
    <message>
        <source>Section %1: not seen</source>
        <translation>Abschnitt %1: nicht erfasst</translation>
    </message>
    <message>
        <source>That is too coarse for most cracks, which will be missed.</source>
        <translation>Das ist für die meisten Risse zu grob; sie werden übersehen.</translation>
    </message>
    <message>
        <source>That tells all the severities apart.</source>
        <translation>Damit lassen sich alle Schweregrade unterscheiden.</translation>
    </message>
    <message>
        <source>That tells high from medium, but not low from medium, so narrow cracks may be left unrated.</source>
        <translation>Damit lässt sich hoch von mittel unterscheiden, nicht aber gering von mittel, sodass schmale Risse unbewertet bleiben können.</translation>
    </message>
    <message>
        <source>That tells no severities apart, so most cracks are left unrated.</source>
        <translation>Damit lassen sich keine Schweregrade unterscheiden, sodass die meisten Risse unbewertet bleiben.</translation>
    </message>
    <message>
        <source>The profile has no bands for this surface, so cracks are not rated.</source>
        <translation>Das Profil hat keine Breitenklassen für diese Bauweise, daher werden Risse nicht bewertet.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Unbewertet</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>With no scale, sizes are in pixels and cracks are not rated.</source>
        <translation>Ohne Maßstab werden Größen in Pixeln angegeben und Risse nicht bewertet.</translation>
    </message>
    <message>
        <source>alligator</source>
        <translation>Netzrisse</translation>
    </message>
    <message>
        <source>block</source>
        <translation>Blockrisse</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>Schrägriss</translation>
    </message>
    <message>
        <source>direction unknown</source>
        <translation>Richtung unbekannt</translation>
    </message>
    <message>
        <source>joint</source>
        <translation>Fuge</translation>
    </message>
    <message>
        <source>longitudinal</source>
        <translation>Längsriss</translation>
    </message>
    <message>
        <source>pothole</source>
        <translation>Schlagloch</translation>
    </message>
    <message>
        <source>repair</source>
        <translation>Flickstelle</translation>
    </message>
    <message>
        <source>sealed</source>
        <translation>Vergossener Riss</translation>
    </message>
    <message>
        <source>transverse</source>
        <translation>Querriss</translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation>≤ %1</translation>
    </message>
</context>
<context>
    <name>fissura::AreaTool</name>
    <message>
        <source>Drag around the area to detect cracks in.</source>
        <translation>Ziehen Sie den Bereich auf, in dem Risse erkannt werden sollen.</translation>
    </message>
</context>
<context>
    <name>fissura::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Earlier messages: %L1</source>
        <translation>Frühere Meldungen: %L1</translation>
    </message>
</context>
<context>
    <name>fissura::BoxTool</name>
    <message>
        <source>Change Box</source>
        <translation>Rahmen ändern</translation>
    </message>
    <message>
        <source>Drag to draw a box. Click one to select it, and then drag it or its sides. K changes its class.</source>
        <translation>Ziehen zeichnet einen Rahmen. Klicken wählt einen aus; ziehen Sie dann ihn oder seine Seiten. K ändert die Klasse.</translation>
    </message>
    <message>
        <source>Draw Box</source>
        <translation>Rahmen zeichnen</translation>
    </message>
</context>
<context>
    <name>fissura::BrushTool</name>
    <message>
        <source>Drag to erase %L1 px wide. [ and ] change the size, and Alt paints.</source>
        <translation>Ziehen radiert %L1 px breit. [ und ] ändern die Größe, mit Alt wird gemalt.</translation>
    </message>
    <message>
        <source>Drag to paint %L1 px wide. [ and ] change the size, and Alt erases.</source>
        <translation>Ziehen malt %L1 px breit. [ und ] ändern die Größe, mit Alt wird radiert.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
</context>
<context>
    <name>fissura::DetailPanel</name>
    <message>
        <source>%1 of it counts here</source>
        <translation>zählt hier zu %1</translation>
    </message>
    <message>
        <source>%L1 findings</source>
        <translation>%L1 Befunde</translation>
    </message>
    <message>
        <source>By width</source>
        <translation>Nach Breite</translation>
    </message>
    <message>
        <source>Click a finding, or press D to step through them.
Enter accepts, and X rejects.</source>
        <translation>Klicken Sie auf einen Befund, oder blättern Sie mit D.
Die Eingabetaste bestätigt, X verwirft.</translation>
    </message>
    <message>
        <source>Draw the road (W), and its direction gives the type.</source>
        <translation>Zeichnen Sie die Straße (W); ihre Richtung ergibt die Art.</translation>
    </message>
    <message>
        <source>Length %1 in all</source>
        <translation>Gesamtlänge %1</translation>
    </message>
    <message>
        <source>No crack is measured here. If there is one, trace it with T.</source>
        <translation>Hier ist kein Riss gemessen. Falls es einen gibt, zeichnen Sie ihn mit T nach.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Set Severity</source>
        <translation>Schweregrad festlegen</translation>
    </message>
    <message>
        <source>Set Type</source>
        <translation>Art festlegen</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>The image cannot resolve this width, so it is an upper bound.</source>
        <translation>Das Bild löst diese Breite nicht auf; sie ist eine Obergrenze.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Write Note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>Fläche %1</translation>
    </message>
    <message>
        <source>chainage %1</source>
        <translation>Station %1</translation>
    </message>
    <message>
        <source>confidence %1</source>
        <translation>Konfidenz %1</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>mean width %1</source>
        <translation>mittlere Breite %1</translation>
    </message>
</context>
<context>
    <name>fissura::ExcludeTool</name>
    <message>
        <source>Draw around what hides the road, such as a car. Click an exclusion to remove it.</source>
        <translation>Umfahren Sie, was die Straße verdeckt, etwa ein Auto. Ein Klick auf einen Ausschluss entfernt ihn.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Remove Exclusion</source>
        <translation>Ausschluss entfernen</translation>
    </message>
</context>
<context>
    <name>fissura::FindingsModel</name>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
</context>
<context>
    <name>fissura::FindingsPanel</name>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>%L1 of %L2 reviewed, %3 of cracks</source>
        <translation>%L1 von %L2 geprüft, %3 Risse</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Add images to begin.</source>
        <translation>Fügen Sie zuerst Bilder hinzu.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All the findings here are off the road, or count in other images.</source>
        <translation>Alle Befunde hier liegen neben der Straße oder zählen in anderen Bildern.</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Jede Länge</translation>
    </message>
    <message>
        <source>No cracks were found.
Raise the sensitivity, or trace one with T.</source>
        <translation>Es wurden keine Risse gefunden.
Erhöhen Sie die Empfindlichkeit, oder zeichnen Sie einen mit T nach.</translation>
    </message>
    <message>
        <source>No finding matches the filter.</source>
        <translation>Kein Befund passt zum Filter.</translation>
    </message>
    <message>
        <source>Not rejected</source>
        <translation>Nicht verworfen</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Press F5 to detect the cracks in this image, or Ctrl+F5 for all images.</source>
        <translation>F5 erkennt die Risse in diesem Bild, Strg+F5 in allen Bildern.</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Show only findings that are shorter than this</source>
        <translation>Nur Befunde anzeigen, die kürzer sind</translation>
    </message>
    <message>
        <source>This image failed, so nothing is known of its cracks:
%1</source>
        <translation>Dieses Bild konnte nicht ausgewertet werden, daher ist über seine Risse nichts bekannt:
%1</translation>
    </message>
    <message>
        <source>Type, severity, note</source>
        <translation>Art, Schwere, Notiz</translation>
    </message>
    <message>
        <source>Under </source>
        <translation>Unter </translation>
    </message>
</context>
<context>
    <name>fissura::FineTuner</name>
    <message>
        <source>Finish some tiles for validation too (U). Without them, nothing can show that a new model is better.</source>
        <translation>Schließen Sie auch einige Kacheln für die Validierung ab (U). Ohne sie lässt sich nicht zeigen, dass ein neues Modell besser ist.</translation>
    </message>
</context>
<context>
    <name>fissura::FineTuningDialog</name>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>%1 %L2 %</source>
        <translation>%1 %L2 %</translation>
    </message>
    <message>
        <source>%1 on the validation tiles, %</source>
        <translation>%1 auf den Validierungskacheln, %</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Crack masks</source>
        <translation>Rissmasken</translation>
    </message>
    <message>
        <source>Fine-Tune</source>
        <translation>Nachtrainieren</translation>
    </message>
    <message>
        <source>Fine-tuning teaches a copy of the model with the tiles that you have finished.

1. In the main window, press N for a tile, and correct every crack and box in it.
2. Press Y to finish it for training, or U for validation. Twenty and five are a good start.
3. Start here, compare the two models on the validation tiles, and choose one.</source>
        <translation>Beim Nachtrainieren lernt eine Kopie des Modells aus Ihren abgeschlossenen Kacheln.

1. Holen Sie im Hauptfenster mit N eine Kachel, und korrigieren Sie darin alle Risse und Rahmen.
2. Y schließt sie fürs Training ab, U für die Validierung. Zwanzig und fünf sind ein guter Anfang.
3. Starten Sie hier, vergleichen Sie beide Modelle auf den Validierungskacheln, und wählen Sie eines.</translation>
    </message>
    <message>
        <source>Finished tiles: %L1 for training and %L2 for validation</source>
        <translation>Abgeschlossene Kacheln: %L1 fürs Training und %L2 für die Validierung</translation>
    </message>
    <message>
        <source>IoU</source>
        <translation>IoU</translation>
    </message>
    <message>
        <source>Keep the Old Model</source>
        <translation>Altes Modell behalten</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>New model: %1</source>
        <translation>Neues Modell: %1</translation>
    </message>
    <message>
        <source>Old model: %1</source>
        <translation>Altes Modell: %1</translation>
    </message>
    <message>
        <source>Scoring the new model…</source>
        <translation>Das neue Modell wird bewertet…</translation>
    </message>
    <message>
        <source>Scoring the old model…</source>
        <translation>Das alte Modell wird bewertet…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>The new model is better on the validation tiles: %2, from %1.</source>
        <translation>Das neue Modell ist auf den Validierungskacheln besser: %2 statt %1.</translation>
    </message>
    <message>
        <source>The new model is no better on the validation tiles: %2, from %1.</source>
        <translation>Das neue Modell ist auf den Validierungskacheln nicht besser: %2 statt %1.</translation>
    </message>
    <message>
        <source>The project keeps its old model.</source>
        <translation>Das Projekt behält sein altes Modell.</translation>
    </message>
    <message>
        <source>The project now holds the new model, and detects with it. Detect Again (Shift+F5) redoes finished images.</source>
        <translation>Das Projekt enthält jetzt das neue Modell und verwendet es. „Erneut erkennen“ (Umschalt+F5) wertet fertige Bilder neu aus.</translation>
    </message>
    <message>
        <source>Training, %1. You can close this and work on.</source>
        <translation>Training läuft, %1. Sie können dieses Fenster schließen und weiterarbeiten.</translation>
    </message>
    <message>
        <source>Use the New Model</source>
        <translation>Neues Modell verwenden</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Ihre Markierung</translation>
    </message>
    <message>
        <source>mAP50</source>
        <translation>mAP50</translation>
    </message>
    <message>
        <source>no score</source>
        <translation>kein Wert</translation>
    </message>
</context>
<context>
    <name>fissura::Jobs</name>
    <message>
        <source>Adding images</source>
        <translation>Bilder werden hinzugefügt</translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation>Erkennung läuft</translation>
    </message>
    <message>
        <source>Detection finished. Images that failed: %L1</source>
        <translation>Erkennung abgeschlossen. Fehlgeschlagene Bilder: %L1</translation>
    </message>
    <message>
        <source>Detection finished. Press D to review.</source>
        <translation>Erkennung abgeschlossen. D startet die Prüfung.</translation>
    </message>
    <message>
        <source>Everything is detected already.</source>
        <translation>Alles ist bereits ausgewertet.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Images added: %L1. Every change is stored at once, in %2</source>
        <translation>Hinzugefügte Bilder: %L1. Jede Änderung wird sofort gespeichert, in %2</translation>
    </message>
    <message>
        <source>Images imported: %L1</source>
        <translation>Importierte Bilder: %L1</translation>
    </message>
    <message>
        <source>Images relinked: %L1</source>
        <translation>Neu verknüpfte Bilder: %L1</translation>
    </message>
    <message>
        <source>Images removed: %L1</source>
        <translation>Entfernte Bilder: %L1</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import läuft</translation>
    </message>
    <message>
        <source>Opening the model</source>
        <translation>Modell wird geöffnet</translation>
    </message>
    <message>
        <source>Relinking</source>
        <translation>Bilder werden neu verknüpft</translation>
    </message>
    <message>
        <source>Removing images</source>
        <translation>Bilder werden entfernt</translation>
    </message>
    <message>
        <source>Stopped. What was finished is kept.</source>
        <translation>Angehalten. Was fertig war, bleibt erhalten.</translation>
    </message>
    <message>
        <source>The model is set. Detect Again (Shift+F5) redoes finished images with it.</source>
        <translation>Das Modell ist festgelegt. „Erneut erkennen“ (Umschalt+F5) wertet fertige Bilder damit neu aus.</translation>
    </message>
</context>
<context>
    <name>fissura::JoinTool</name>
    <message>
        <source>Click two cracks, to join their nearest ends.</source>
        <translation>Klicken Sie auf zwei Risse, um ihre nächstgelegenen Enden zu verbinden.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Verbinden</translation>
    </message>
</context>
<context>
    <name>fissura::LassoTool</name>
    <message>
        <source>Draw around what is not a crack, to erase all of it.</source>
        <translation>Umfahren Sie, was kein Riss ist, um es ganz zu radieren.</translation>
    </message>
    <message>
        <source>Lasso Erase</source>
        <translation>Mit Lasso radieren</translation>
    </message>
</context>
<context>
    <name>fissura::LayersPanel</name>
    <message>
        <source>Boxes</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Centrelines</source>
        <translation>Risslinien</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Give every image of the survey this sensitivity</source>
        <translation>Diese Empfindlichkeit für alle Bilder der Befliegung verwenden</translation>
    </message>
    <message>
        <source>Higher finds fainter cracks, and more that are not. Your own edits stay.</source>
        <translation>Höhere Werte finden schwächere Risse, aber auch mehr falsche. Ihre eigenen Änderungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Imagery</source>
        <translation>Luftbild</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Sensitivity %L1</source>
        <translation>Empfindlichkeit %L1</translation>
    </message>
    <message>
        <source>Set Sensitivity</source>
        <translation>Empfindlichkeit festlegen</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Use for All</source>
        <translation>Für alle</translation>
    </message>
</context>
<context>
    <name>fissura::MainWindow</name>
    <message>
        <source>%1 — Fissura</source>
        <translation>%1 — Fissura</translation>
    </message>
    <message>
        <source>Change Language</source>
        <translation>Sprache wechseln</translation>
    </message>
    <message>
        <source>Close the project and lose the new model?</source>
        <translation>Das Projekt schließen und das neue Modell verlieren?</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Edits Not Stored</source>
        <translation>Änderungen nicht gespeichert</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Fine-Tuning Is Not Finished</source>
        <translation>Nachtrainieren nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Making the demo survey…</source>
        <translation>Die Demo-Befliegung wird erzeugt…</translation>
    </message>
    <message>
        <source>Opening the images…</source>
        <translation>Die Bilder werden geöffnet…</translation>
    </message>
    <message>
        <source>Opening the project…</source>
        <translation>Das Projekt wird geöffnet…</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Befliegung</translation>
    </message>
    <message>
        <source>The project opens again in the new language. Your edits are kept, but can no longer be undone, and jobs that are running stop.</source>
        <translation>Das Projekt wird in der neuen Sprache erneut geöffnet. Ihre Änderungen bleiben erhalten, lassen sich aber nicht mehr rückgängig machen. Laufende Vorgänge werden angehalten.</translation>
    </message>
    <message>
        <source>Your latest edits cannot be stored. They are kept, and tried again every second. %1</source>
        <translation>Ihre letzten Änderungen lassen sich nicht speichern. Sie bleiben erhalten, und es wird jede Sekunde erneut versucht. %1</translation>
    </message>
    <message>
        <source>Your latest edits could not be stored. Close and lose them?</source>
        <translation>Ihre letzten Änderungen konnten nicht gespeichert werden. Schließen und die Änderungen verlieren?</translation>
    </message>
</context>
<context>
    <name>fissura::MapView</name>
    <message>
        <source>Drop photos, folders or orthomosaics here, or choose File &gt; Add Images.</source>
        <translation>Ziehen Sie Fotos, Ordner oder Orthomosaike hierher, oder wählen Sie Datei &gt; Bilder hinzufügen.</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>This image cannot be shown.
%1
File &gt; Relink Image can point to a good copy of it.</source>
        <translation>Dieses Bild kann nicht angezeigt werden.
%1
Mit Datei &gt; Bild neu verknüpfen können Sie eine intakte Kopie angeben.</translation>
    </message>
</context>
<context>
    <name>fissura::OutlineTool</name>
    <message>
        <source>Draw around a distress, and then name it.</source>
        <translation>Umfahren Sie eine Schadstelle und benennen Sie sie dann.</translation>
    </message>
</context>
<context>
    <name>fissura::PreprocessingDialog</name>
    <message>
        <source>A box model uses the filters that it was trained with. This only shows what they do, at the size that is on screen.</source>
        <translation>Ein Rahmenmodell verwendet die Filter, mit denen es trainiert wurde. Hier wird nur ihre Wirkung gezeigt, in der Größe auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Bilateral</source>
        <translation>Bilateral</translation>
    </message>
    <message>
        <source>Crack</source>
        <translation>Riss</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gauß</translation>
    </message>
    <message>
        <source>Grey level</source>
        <translation>Grauwert</translation>
    </message>
    <message>
        <source>Grey levels in view, % of the pixels</source>
        <translation>Grauwerte im Ausschnitt, % der Pixel</translation>
    </message>
    <message>
        <source>Grey threshold</source>
        <translation>Grauwertschwelle</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Preview Preprocessing</source>
        <translation>Vorschau der Vorverarbeitung</translation>
    </message>
    <message>
        <source>colour σ </source>
        <translation>Farb-σ </translation>
    </message>
    <message>
        <source>diameter </source>
        <translation>Durchmesser </translation>
    </message>
    <message>
        <source>size </source>
        <translation>Größe </translation>
    </message>
    <message>
        <source>space σ </source>
        <translation>Orts-σ </translation>
    </message>
    <message>
        <source>to zero up to </source>
        <translation>auf null bis </translation>
    </message>
    <message>
        <source>σ </source>
        <translation>σ </translation>
    </message>
</context>
<context>
    <name>fissura::ReportDialog</name>
    <message>
        <source>%1 pages</source>
        <translation>%1 Seiten</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Choose a Logo</source>
        <translation>Logo auswählen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Auftraggeber</translation>
    </message>
    <message>
        <source>Finding cards</source>
        <translation>Schadensblätter</translation>
    </message>
    <message>
        <source>Flown</source>
        <translation>Befliegung</translation>
    </message>
    <message>
        <source>How many of the worst findings get a card with a picture</source>
        <translation>Wie viele der schwersten Befunde ein Schadensblatt mit Bild erhalten</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Bearbeiter</translation>
    </message>
    <message>
        <source>Laying out the report…</source>
        <translation>Der Bericht wird gesetzt…</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrisch</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>Grafiken (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Aktenzeichen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern…</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>The first %1 of %L2 pages are shown.</source>
        <translation>Die ersten %1 von %L2 Seiten werden angezeigt.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>US</source>
        <translation>US-Einheiten</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
</context>
<context>
    <name>fissura::Reviewer</name>
    <message>
        <source>Accept</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Every finding is reviewed.</source>
        <translation>Alle Befunde sind geprüft.</translation>
    </message>
    <message>
        <source>Nothing that the filter shows is pending.</source>
        <translation>Der Filter zeigt nichts Ungeprüftes.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Reject Short Cracks</source>
        <translation>Kurze Risse verwerfen</translation>
    </message>
</context>
<context>
    <name>fissura::RoadTool</name>
    <message>
        <source>Click along the road&apos;s centre, and twice at its end. Or click around it, back to the first point. Start with Shift to go on from the road so far.</source>
        <translation>Klicken Sie die Straßenachse entlang, am Ende zweimal, oder rundherum bis zum ersten Punkt. Mit Umschalt setzen Sie die bisherige Straße fort.</translation>
    </message>
    <message>
        <source>Draw Road</source>
        <translation>Straße zeichnen</translation>
    </message>
</context>
<context>
    <name>fissura::RulerTool</name>
    <message>
        <source>Drag, or click two points, to measure the distance on the ground. Ctrl+G sets the scale from it.</source>
        <translation>Ziehen Sie, oder klicken Sie zwei Punkte an, um die Strecke am Boden zu messen. Strg+G legt damit den Maßstab fest.</translation>
    </message>
</context>
<context>
    <name>fissura::SelectTool</name>
    <message>
        <source>Click a finding, or drag around several. Shift adds to the selection.</source>
        <translation>Klicken Sie auf einen Befund, oder ziehen Sie um mehrere. Umschalt erweitert die Auswahl.</translation>
    </message>
</context>
<context>
    <name>fissura::SplitTool</name>
    <message>
        <source>Click a crack where it should become two.</source>
        <translation>Klicken Sie dort auf einen Riss, wo er geteilt werden soll.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
</context>
<context>
    <name>fissura::StatusLine</name>
    <message>
        <source>%L1 more in the queue</source>
        <translation>%L1 weitere in der Warteschlange</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation>x %1  y %2</translation>
    </message>
</context>
<context>
    <name>fissura::SurveyMap</name>
    <message>
        <source>%1 of cracks. Cracked:</source>
        <translation>%1 Risse. Rissanteil:</translation>
    </message>
    <message>
        <source>1 to %1 are the worst places</source>
        <translation>1 bis %1 sind die schlechtesten Stellen</translation>
    </message>
    <message>
        <source>Images with no place: %L1</source>
        <translation>Bilder ohne Lagebezug: %L1</translation>
    </message>
    <message>
        <source>No image has a place on the map. That takes a georeference, or a photo&apos;s position, heading and scale.</source>
        <translation>Kein Bild hat einen Lagebezug. Dazu braucht es eine Georeferenzierung oder Position, Ausrichtung und Maßstab eines Fotos.</translation>
    </message>
    <message>
        <source>Summing up the survey…</source>
        <translation>Die Befliegung wird zusammengefasst…</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
</context>
<context>
    <name>fissura::SurveyPanel</name>
    <message>
        <source>%1 of cracks</source>
        <translation>%1 Risse</translation>
    </message>
    <message>
        <source>File missing or unreadable</source>
        <translation>Datei fehlt oder ist unlesbar</translation>
    </message>
</context>
<context>
    <name>fissura::TileGuide</name>
    <message>
        <source>Correct every crack and box in this tile. Y finishes it for training, U for validation, and N skips it.</source>
        <translation>Korrigieren Sie alle Risse und Rahmen dieser Kachel. Y schließt sie fürs Training ab, U für die Validierung, N überspringt sie.</translation>
    </message>
    <message>
        <source>Every tile is finished.</source>
        <translation>Alle Kacheln sind abgeschlossen.</translation>
    </message>
    <message>
        <source>Finish Tile</source>
        <translation>Kachel abschließen</translation>
    </message>
    <message>
        <source>Looking for the tile that would teach the most…</source>
        <translation>Die lehrreichste Kachel wird gesucht…</translation>
    </message>
    <message>
        <source>No tile is open. Press N for a suggestion, or choose one with the tile tool (I).</source>
        <translation>Keine Kachel ist geöffnet. N schlägt eine vor, oder wählen Sie eine mit dem Kachelwerkzeug (I).</translation>
    </message>
    <message>
        <source>Tile finished: %1. N suggests the next one.</source>
        <translation>Kachel abgeschlossen: %1. N schlägt die nächste vor.</translation>
    </message>
    <message>
        <source>Unfinish Tile</source>
        <translation>Kachel wieder freigeben</translation>
    </message>
</context>
<context>
    <name>fissura::TileTool</name>
    <message>
        <source>Click a tile to open it. Correct it with any tool, and finish it with Y, or U for validation.</source>
        <translation>Ein Klick öffnet eine Kachel. Korrigieren Sie sie mit beliebigen Werkzeugen und schließen Sie sie mit Y ab, oder mit U für die Validierung.</translation>
    </message>
</context>
<context>
    <name>fissura::TraceTool</name>
    <message>
        <source>Click one end of a crack, then the other. Shift-click goes on from there.</source>
        <translation>Klicken Sie auf ein Ende des Risses, dann auf das andere. Umschalt+Klick setzt von dort fort.</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Nachzeichnen</translation>
    </message>
    <message>
        <source>Trace at most %L1 px at a time. Shift-click goes on from there.</source>
        <translation>Zeichnen Sie höchstens %L1 px auf einmal nach. Umschalt+Klick setzt von dort fort.</translation>
    </message>
</context>
<context>
    <name>fissura::WelcomePage</name>
    <message>
        <source>Find, check and measure road cracks in drone imagery.</source>
        <translation>Fahrbahnrisse in Drohnenbildern finden, prüfen und messen.</translation>
    </message>
    <message>
        <source>Or drop photos, folders, orthomosaics or a project here.</source>
        <translation>Oder ziehen Sie Fotos, Ordner, Orthomosaike oder ein Projekt hierher.</translation>
    </message>
</context>
<context>
    <name>fissura::WidthPlot</name>
    <message>
        <source>Width along the crack</source>
        <translation>Breite entlang des Risses</translation>
    </message>
    <message>
        <source>widest %1</source>
        <translation>maximal %1</translation>
    </message>
</context>
</TS>
