#include "ui/language/core_messages.h"

#include <QRegularExpression>

#include <array>

namespace fissura {

QString CoreMessages::translated(QString message) {
    // translations/update checks that the core still says each of these.
    static constexpr std::array known{
        QT_TR_NOOP("%1 has no complete result"),
        QT_TR_NOOP("detection has not finished"),
        QT_TR_NOOP("%1 is missing or has changed; its result is of the file as it was"),
        QT_TR_NOOP("%1 more images are unfinished, missing or changed"),
        QT_TR_NOOP("The findings of images with no place on the map have no geometry: %1 of %2 images"),
        QT_TR_NOOP("%1 is the same as %2, and counts once"),
        QT_TR_NOOP("there is no such file"),
        QT_TR_NOOP("there is no such project"),
        QT_TR_NOOP("there are no images in this folder"),
        QT_TR_NOOP("left out"),
        QT_TR_NOOP("thermal or multispectral frames"),
        QT_TR_NOOP("wide frames of shots that a finer camera also took"),
        QT_TR_NOOP("elevation models"),
        QT_TR_NOOP("tiles of a mosaic that is also there whole"),
        QT_TR_NOOP("web tiles, textures and working files of a mosaic"),
        QT_TR_NOOP("images in a format that Fissura does not read"),
        QT_TR_NOOP("folders that cannot be read"),
        QT_TR_NOOP("%1 adjoining tiles in %2 are read as one mosaic, %3"),
        QT_TR_NOOP("objects of unknown classes are left out"),
        QT_TR_NOOP("the project's road or sections came from this file, and an export may not replace it"),
        QT_TR_NOOP("not a Fissura project"),
        QT_TR_NOOP("the file is empty"),
        QT_TR_NOOP("cannot be read"),
        QT_TR_NOOP("cannot be written"),
        QT_TR_NOOP("the image is damaged"),
        QT_TR_NOOP("the image is damaged or cut short"),
        QT_TR_NOOP("not an image in a format that Fissura reads (%1)"),
        QT_TR_NOOP("the file has changed since it was added to the project"),
        QT_TR_NOOP("a height gives it no scale, because it states no focal length"),
        QT_TR_NOOP("the project has no finished training tiles"),
        QT_TR_NOOP("no image has a complete result yet"),
        QT_TR_NOOP("the project has no sections. Give it a road, or the client's polygons"),
        QT_TR_NOOP(
            "no image has a place on the map. That takes a georeference, or a photo's position, heading and scale"),
        QT_TR_NOOP("no image has a place on the map for it to lie on. That takes a georeference, or a photo's "
                   "position, heading and scale"),
        QT_TR_NOOP(
            "it has no place on the map for a road to lie on. Draw the road's direction, and exclude what is not road"),
        QT_TR_NOOP("GeoJSON is in longitude and latitude, which a local site grid lacks. Export a GeoPackage or a DXF"),
        QT_TR_NOOP("it misses the imagery, by about %1 km. Is its coordinate system right?"),
        QT_TR_NOOP("not GeoJSON, a GeoPackage, a Shapefile or KML"),
        QT_TR_NOOP("it has a %1 tile on the same ground. Give both the same role, or choose another tile"),
        QT_TR_NOOP("it is %1×%2 pixels, but %3 is %4×%5"),
        QT_TR_NOOP("there is not enough free memory to run the network"),
        QT_TR_NOOP("this is the project or one of its images, and an export may not replace it")};
    static const QRegularExpression placeholder(R"(\\%\d)");
    for (const char* clause : known) {
        // A message is clauses that colons part, the first of which is often a file's name.
        const QString pattern = QRegularExpression::escape(clause).replace(placeholder, "(.+?)");
        message.replace(QRegularExpression("(?<=^|: )" + pattern + "(?=$|: )"), tr(clause).replace('%', '\\'));
    }
    return message;
}

} // namespace fissura
