//! Finds a face for each character: the game's own if it has it, and otherwise one of the system's.

use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use ab_glyph::Font as _;
use strum::IntoEnumIterator;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{Face, Font};

/// The system's fonts are listed only once some text needs one.
static SYSTEM: LazyLock<SystemFonts> = LazyLock::new(SystemFonts::list);

/// A font of the system's, for a toolkit that draws its own text.
pub struct FallbackFont {
    pub name: String,
    pub bytes: &'static [u8],
    /// Which of the file's faces it is.
    pub index: u32,
}

/// The characters of this text that no font here has, and that are drawn as boxes. It needs no window.
pub fn undrawable(text: &str) -> Vec<char> {
    let lacks = |cluster: &&String| Font::iter().any(|font| face_for(cluster, font, None).is_none());
    let missing: BTreeSet<char> = clusters(text).iter().filter(lacks).filter_map(|it| visible(it).next()).collect();
    missing.into_iter().collect()
}

/// The system's fonts that this text needs, leaving out those whose glyphs are pictures.
pub fn fallback_fonts(text: &str) -> Vec<FallbackFont> {
    let mut fonts: Vec<FallbackFont> = Vec::new();
    let characters: BTreeSet<char> = visible(text).filter(|&it| !Font::Interface.face().has(it)).collect();
    for character in characters {
        let has_outline = |face: &Face| face.has(character) && face.outlines.outline(face.glyph(character)).is_some();
        if let Some((font, face)) = SYSTEM.faces(Preference::Sans).find(|(_, face)| has_outline(face))
            && fonts.iter().all(|known| known.name != font.info.post_script_name)
        {
            fonts.push(FallbackFont { name: font.info.post_script_name.clone(), bytes: face.bytes, index: face.index });
        }
    }
    fonts
}

/// Each different one, composed.
fn clusters(text: &str) -> BTreeSet<String> {
    text.graphemes(true).map(|cluster| cluster.nfc().collect()).collect()
}

/// Spaces, controls, joiners, direction marks, variation selectors and tags have no shape.
pub(super) fn is_visible(it: char) -> bool {
    let steers = matches!(it, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}');
    !steers && !it.is_whitespace() && !it.is_control()
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&it| is_visible(it))
}

/// The face for one composed cluster: a letter with its marks, or an emoji sequence. A word keeps to the face of its
/// `previous` cluster if it can, so that its letters join.
pub(super) fn face_for(cluster: &str, font: Font, previous: Option<&'static Face>) -> Option<&'static Face> {
    let (own, Some(base)) = (font.face(), visible(cluster).next()) else { return Some(font.face()) };
    let has_all = |face: &Face| visible(cluster).all(|it| face.has(it));
    let is_emoji = cluster.contains('\u{fe0f}') || ('\u{1f000}'..='\u{1faff}').contains(&base);
    if !is_emoji && let Some(face) = [Some(own), previous].into_iter().flatten().find(|face| has_all(face)) {
        return Some(face);
    }
    let preference = match () {
        () if is_emoji => Preference::Emoji,
        () if font.has_serifs() => Preference::Serif,
        () => Preference::Sans,
    };
    let others = || SYSTEM.faces(preference).map(|(_, face)| face).chain(Font::iter().map(Font::face));
    // A letter without its mark is better than a box.
    let whole = others().find(|face| has_all(face) && face.can_draw(base));
    whole.or_else(|| [own].into_iter().chain(others()).find(|face| face.can_draw(base)))
}

#[derive(Clone, Copy, PartialEq, strum::EnumIter)]
enum Preference {
    Sans,
    Serif,
    Emoji,
}

struct SystemFonts {
    database: Mutex<fontdb::Database>,
    fonts: Vec<SystemFont>,
    /// For each preference, the indices of the fonts from the best.
    orders: Vec<Vec<usize>>,
}

struct SystemFont {
    info: fontdb::FaceInfo,
    /// Mapped into memory when it is first tried. None if it cannot be read.
    face: OnceLock<Option<Face>>,
}

impl SystemFonts {
    fn list() -> Self {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        let fonts: Vec<_> = database.faces().map(|it| SystemFont { info: it.clone(), face: OnceLock::new() }).collect();
        let order = |preference| {
            let mut order: Vec<usize> = (0..fonts.len()).collect();
            order.sort_by_cached_key(|&index| rank(&fonts[index].info, preference));
            order
        };
        Self { orders: Preference::iter().map(order).collect(), database: Mutex::new(database), fonts }
    }

    fn faces(&'static self, preference: Preference) -> impl Iterator<Item = (&'static SystemFont, &'static Face)> {
        let fonts = self.orders[preference as usize].iter().map(|&index| &self.fonts[index]);
        fonts.filter_map(|font| Some((font, font.face.get_or_init(|| self.map(font.info.id)).as_ref()?)))
    }

    fn map(&self, id: fontdb::ID) -> Option<Face> {
        let mut database = self.database.lock().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: the mapping is sound while nobody writes into the file, and installers replace fonts by renaming.
        let (file, index) = unsafe { database.make_shared_face_data(id) }?;
        // Like the built-in fonts, it stays for as long as the program runs.
        Face::new((**Box::leak(Box::new(file))).as_ref(), index)
    }
}

/// The lowest is best: the right kind of font, upright and of ordinary weight, and from the family that has most scripts.
fn rank(face: &fontdb::FaceInfo, preference: Preference) -> impl Ord + use<> {
    let family = face.families.first().map_or("", |(name, _)| name);
    let wanted = match preference {
        Preference::Sans => "Sans",
        Preference::Serif => "Serif",
        Preference::Emoji => "Color",
    };
    let is_odd = face.style != fontdb::Style::Normal || face.stretch != fontdb::Stretch::Normal || face.monospaced;
    (
        family.contains("Emoji") != (preference == Preference::Emoji),
        (is_odd, face.weight.0.abs_diff(fontdb::Weight::NORMAL.0)),
        (!family.starts_with("Noto"), !family.contains(wanted), !family.contains("Sans")),
        (face.index, family.to_owned()),
    )
}
