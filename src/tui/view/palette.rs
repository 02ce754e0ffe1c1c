//! Each theme's colours, named for what they mean.
//!
//! They are from the fixed part of the 256-colour table, which terminals show
//! alike. The colour themes paint their own background, so they read the same
//! on a black terminal and a white one.

use ratatui::style::{Color, Modifier, Style};

use crate::puzzle::Disk;
use crate::solver::PegRole;
use crate::tui::app::Theme;

#[derive(Clone, Copy)]
pub struct Palette {
    pub page: Style,
    /// The status line's background.
    pub bar: Style,
    pub strong: Style,
    pub quiet: Style,
    /// Borders, and what has not happened yet.
    pub faint: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    /// The current line of a panel.
    pub selected: Style,
    /// The background of the running line of code, whose words keep their own
    /// colours.
    pub band: Style,
    /// The pegs and the base.
    pub wood: Style,
    /// Behind the disks of the current call. Mono has none.
    pub backdrop: Option<Color>,
    pub keyword: Style,
    pub literal: Style,
    roles: [Style; 3],
    colours: Option<&'static Colours>,
}

/// A theme, as numbers in the 256-colour table.
///
/// Odd disks are light, and even disks darker. Disks that touch in the solution
/// are always one odd and one even, so colour-blind viewers can tell them apart
/// too.
struct Colours {
    page: u8,
    bar: u8,
    text: u8,
    quiet: u8,
    faint: u8,
    accent: u8,
    good: u8,
    bad: u8,
    band: u8,
    wood: u8,
    keyword: u8,
    literal: u8,
    /// The colours of source, dest and aux.
    roles: [u8; 3],
    /// Behind the disks of the current call.
    backdrop: u8,
    disks: [u8; 10],
}

const DARK: Colours = Colours {
    page: 234,
    bar: 237,
    text: 255,
    quiet: 250,
    faint: 244,
    accent: 221,
    good: 114,
    bad: 210,
    band: 238,
    wood: 245,
    keyword: 147,
    literal: 150,
    roles: [81, 214, 213],
    backdrop: 239,
    disks: [227, 39, 214, 36, 218, 63, 156, 161, 123, 164],
};

const LIGHT: Colours = Colours {
    page: 231,
    bar: 254,
    text: 233,
    quiet: 239,
    faint: 242,
    accent: 25,
    good: 22,
    bad: 124,
    band: 230,
    wood: 243,
    keyword: 55,
    literal: 22,
    roles: [25, 94, 127],
    backdrop: 253,
    disks: [220, 26, 208, 30, 218, 56, 112, 161, 117, 90],
};

const CONTRAST: Colours = Colours {
    page: 16,
    bar: 236,
    text: 231,
    quiet: 231,
    faint: 250,
    accent: 226,
    good: 46,
    bad: 210,
    band: 237,
    wood: 231,
    keyword: 153,
    literal: 157,
    roles: [51, 214, 213],
    backdrop: 240,
    disks: [226, 39, 214, 36, 218, 63, 118, 197, 123, 201],
};

impl Palette {
    pub fn new(theme: Theme) -> Palette {
        match theme {
            Theme::Dark => Palette::coloured(&DARK),
            Theme::Light => Palette::coloured(&LIGHT),
            Theme::Contrast => Palette::coloured(&CONTRAST),
            Theme::Mono => Palette::mono(),
        }
    }

    /// A disk's colour, which never changes. `None` in mono.
    pub fn disk(&self, disk: Disk) -> Option<Color> {
        let shades = self.colours?.disks;
        Some(Color::Indexed(shades[disk.index() % shades.len()]))
    }

    pub fn role(&self, role: PegRole) -> Style {
        self.roles[role as usize]
    }

    pub fn has_colour(&self) -> bool {
        self.colours.is_some()
    }

    /// For glyphs in a disk's colour.
    pub fn in_colour_of(&self, disk: Disk) -> Style {
        Style {
            fg: self.disk(disk),
            ..Style::new()
        }
    }

    /// For text printed on a disk.
    pub fn on_disk(&self, disk: Disk) -> Style {
        let Some(colour) = self.disk(disk) else {
            return Style::new().reversed().bold();
        };
        let black_or_white = if luminance(colour) > 0.18 { 16 } else { 231 };
        Style::new()
            .bg(colour)
            .fg(Color::Indexed(black_or_white))
            .bold()
    }

    fn coloured(colours: &'static Colours) -> Palette {
        let ink = |index: u8| Style::new().fg(Color::Indexed(index));
        Palette {
            page: ink(colours.text).bg(Color::Indexed(colours.page)),
            bar: ink(colours.text).bg(Color::Indexed(colours.bar)),
            strong: ink(colours.text).bold(),
            quiet: ink(colours.quiet),
            faint: ink(colours.faint),
            accent: ink(colours.accent).bold(),
            good: ink(colours.good).bold(),
            bad: ink(colours.bad).bold(),
            selected: ink(colours.page).bg(Color::Indexed(colours.accent)).bold(),
            band: ink(colours.text).bg(Color::Indexed(colours.band)).bold(),
            wood: ink(colours.wood),
            backdrop: Some(Color::Indexed(colours.backdrop)),
            keyword: ink(colours.keyword),
            literal: ink(colours.literal),
            roles: colours.roles.map(|colour| ink(colour).bold()),
            colours: Some(colours),
        }
    }

    fn mono() -> Palette {
        let plain = Style::new();
        let bold = Style::new().bold();
        Palette {
            page: plain,
            bar: plain,
            strong: bold,
            quiet: plain,
            faint: plain.add_modifier(Modifier::DIM),
            accent: bold,
            good: bold,
            bad: bold,
            selected: bold.reversed(),
            band: bold.reversed(),
            wood: plain,
            backdrop: None,
            keyword: bold,
            literal: plain,
            roles: [plain.underlined(), bold, plain.italic()],
            colours: None,
        }
    }
}

/// The red, green and blue of a colour from the table's 6x6x6 cube or its
/// greys.
fn rgb(colour: Color) -> [u8; 3] {
    let Color::Indexed(index @ 16..) = colour else {
        return [0; 3];
    };
    let cube = |level: u8| if level == 0 { 0 } else { 55 + 40 * level };
    match index - 16 {
        place @ ..216 => [place / 36, place / 6 % 6, place % 6].map(cube),
        place => [8 + 10 * (place - 216); 3],
    }
}

/// A colour's red, green and blue in linear light, from 0 to 1.
fn linear(colour: Color) -> [f64; 3] {
    rgb(colour).map(|byte| (f64::from(byte) / 255.0).powf(2.2))
}

fn luminance(colour: Color) -> f64 {
    let [red, green, blue] = linear(colour);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::puzzle::testing::disk;

    const THEMES: [Theme; 3] = [Theme::Dark, Theme::Light, Theme::Contrast];

    fn contrast(one: Color, other: Color) -> f64 {
        let one = luminance(one) + 0.05;
        let other = luminance(other) + 0.05;
        one.max(other) / one.min(other)
    }

    /// CIELAB as seen through a matrix of Machado, Oliveira and Fernandes
    /// (2009), at full severity.
    fn seen(colour: Color, vision: [[f64; 3]; 3]) -> [f64; 3] {
        let times = |matrix: [[f64; 3]; 3], rgb: [f64; 3]| {
            matrix.map(|row| (0..3).map(|i| row[i] * rgb[i]).sum::<f64>().clamp(0.0, 1.0))
        };
        let to_xyz = [
            [0.4339, 0.3762, 0.1899],
            [0.2126, 0.7152, 0.0722],
            [0.0177, 0.1095, 0.8728],
        ];
        let [x, y, z] = times(to_xyz, times(vision, linear(colour))).map(f64::cbrt);
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    }

    #[test]
    fn neighbouring_disks_differ_for_colour_blind_viewers() {
        let protan = [
            [0.152, 1.053, -0.205],
            [0.115, 0.786, 0.099],
            [-0.004, -0.048, 1.052],
        ];
        let deutan = [
            [0.367, 0.861, -0.228],
            [0.280, 0.673, 0.047],
            [-0.012, 0.043, 0.969],
        ];
        let tritan = [
            [1.256, -0.077, -0.179],
            [-0.078, 0.931, 0.148],
            [0.005, 0.691, 0.304],
        ];
        for theme in THEMES {
            for upper in 1..10 {
                for vision in [protan, deutan, tritan] {
                    let distance = distance(theme, [upper, upper + 1], vision);
                    assert!(
                        distance > 20.0,
                        "{theme:?}: disk {upper} and the next are {distance:.0} apart"
                    );
                }
            }
        }
    }

    fn distance(theme: Theme, disks: [u8; 2], vision: [[f64; 3]; 3]) -> f64 {
        let [one, other] =
            disks.map(|number| seen(Palette::new(theme).disk(disk(number)).unwrap(), vision));
        (0..3)
            .map(|i| (one[i] - other[i]).powi(2))
            .sum::<f64>()
            .sqrt()
    }

    #[test]
    fn no_two_disks_look_alike() {
        let normal = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
        for theme in THEMES {
            for (one, other) in (1..=10).tuple_combinations() {
                let distance = distance(theme, [one, other], normal);
                assert!(
                    distance > 30.0,
                    "{theme:?}: {one} and {other} are {distance:.0} apart"
                );
            }
        }
    }

    #[test]
    fn exported_disks_have_the_light_theme_s_colours() {
        assert_eq!(
            LIGHT.disks.map(|index| rgb(Color::Indexed(index))),
            crate::export::DISK_COLOURS
        );
    }

    #[test]
    fn all_text_has_the_contrast_that_wcag_asks_for() {
        for theme in THEMES {
            let palette = Palette::new(theme);
            let Palette {
                page,
                bar,
                strong,
                quiet,
                faint,
                accent,
                good,
                bad,
                selected,
                ..
            } = palette;
            let on_page =
                [strong, quiet, faint, accent, good, bad, selected].map(|style| page.patch(style));
            let on_bar = [strong, quiet, accent, good, bad].map(|style| bar.patch(style));
            let on_disks = (1..=10).map(|number| palette.on_disk(disk(number)));
            let in_code =
                palette
                    .roles
                    .into_iter()
                    .chain([palette.keyword, palette.literal, quiet]);
            let in_code =
                in_code.flat_map(|style| [page, palette.band].map(|under| under.patch(style)));
            for style in on_page
                .into_iter()
                .chain(on_bar)
                .chain(on_disks)
                .chain(in_code)
            {
                assert!(
                    contrast(style.fg.unwrap(), style.bg.unwrap()) >= 4.5,
                    "{theme:?}: {style:?}"
                );
            }
        }
    }
}
