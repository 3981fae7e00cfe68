//! Warns of a cut that would be no pleasure to solve.

use std::rc::Rc;

use crate::language;
use crate::picture::Picture;
use crate::rules::jigsaw::Cut;
use crate::screens::Context;
use crate::screens::jigsaw::colours::{Colours, Sampling};
use crate::ui::Image;

/// With fewer picture pixels along a side, a piece shows a blur.
const FEWEST_PIXELS: f64 = 20.0;
/// The share of pieces that may look like a neighbour before it is worth a warning.
const MOST_ALIKE: f32 = 0.15;

/// A picture's colours, which the browser has to read.
struct Sample {
    picture: Image,
    sampling: Sampling,
    colours: Option<Result<Colours, String>>,
}

#[derive(Default)]
pub struct CutWarning {
    /// The cut that `text` is about, and its language.
    judged: Option<(Rc<Cut>, &'static str)>,
    text: Option<String>,
    sample: Option<Sample>,
}

impl CutWarning {
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// Where `shapes_are_alike`, only colour tells pieces apart, so the colours are judged too.
    pub fn update(
        &mut self,
        cut: &Rc<Cut>,
        picture: &Picture,
        pixels_along_a_piece: f64,
        shapes_are_alike: bool,
        cx: &mut Context,
    ) {
        if self
            .judged
            .as_ref()
            .is_some_and(|(judged, code)| Rc::ptr_eq(judged, cut) && *code == language::code())
        {
            return;
        }
        self.text = about_small_pieces(pixels_along_a_piece);
        if shapes_are_alike && self.text.is_none() {
            let Some(colours) = self.colours_of(&picture.image, cx) else { return cx.clock.busy() };
            self.text = colours.as_ref().ok().and_then(|it| about_plain_pieces(cut, it));
        }
        self.judged = Some((cut.clone(), language::code()));
    }

    /// `None` until they have been read.
    fn colours_of(&mut self, image: &Image, cx: &mut Context) -> Option<&Result<Colours, String>> {
        self.sample.take_if(|sample| sample.picture != *image);
        let sample = self.sample.get_or_insert_with(|| Sample {
            picture: image.clone(),
            sampling: Sampling::start(image, cx),
            colours: None,
        });
        if sample.colours.is_none() {
            sample.colours = sample.sampling.take();
        }
        sample.colours.as_ref()
    }
}

fn about_small_pieces(pixels: f64) -> Option<String> {
    (pixels < FEWEST_PIXELS).then(|| {
        let pixels = pixels.max(1.0);
        t!("pieces-would-only-about", pixels = pixels.round())
    })
}

fn about_plain_pieces(cut: &Cut, colours: &Colours) -> Option<String> {
    let share = colours.share_alike(cut);
    (share > MOST_ALIKE).then(|| {
        let percent = share * 100.0;
        t!("about-percent-these-pieces", percent = percent.round())
    })
}
