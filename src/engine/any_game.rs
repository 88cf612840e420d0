//! A kind of puzzle behind one interface for all games: its presets, and the making of boards.

use std::marker::PhantomData;

use base::config::Settings;
use base::error::Fallible;
use base::seed::fresh_seed;

use super::typed_board::TypedBoard;
use super::{
    About, Board, BoardSpec, ErasedExtras, Extras, FieldValues, Form, Game, Job, Params, Random, Scoring, Transcript,
};

pub trait AnyGame: Sync {
    fn about(&self) -> &'static About;
    fn extras(&self) -> ErasedExtras;
    fn opening(&self, settings: &Settings) -> String;
    /// The PARAMS of the daily board, unless its boards are levels.
    fn daily(&self) -> Option<&'static str>;
    /// Each preset's full PARAMS and title.
    fn presets(&self) -> Vec<(String, String)>;
    /// The title of such boards, or why there can be none.
    fn describe(&self, params: &str) -> Fallible<String>;
    fn fields(&self, params: &str) -> Vec<FieldValues>;
    /// See `Params::stock`.
    fn stock(&self, _params: &str) -> Option<usize> {
        None
    }
    /// `earlier` is the full PARAMS of the board before, which fill in what an ID leaves out.
    fn make(&self, spec: &BoardSpec, earlier: Option<&str>, job: &Job) -> Fallible<Box<dyn Board>>;
    /// The ID of a board that is made at once, even in a game that would wait for the first move.
    fn generate(&self, spec: &BoardSpec, job: &Job) -> Fallible<String>;
    fn restore(&self, transcript: Transcript, job: &Job) -> Fallible<Box<dyn Board>>;
}

/// The `AnyGame` of a `Game`.
pub struct Erased<G>(PhantomData<fn() -> G>);

impl<G: Game> Erased<G> {
    pub const GAME: &'static dyn AnyGame = &Self(PhantomData);
}

impl<G: Game> AnyGame for Erased<G> {
    fn about(&self) -> &'static About {
        &G::ABOUT
    }

    fn extras(&self) -> ErasedExtras {
        let Extras { tools, calls, legacy, content, importer, puzz_links, pace, steering, has_secret, is_help, .. } =
            G::EXTRAS;
        let restore_calls = calls.map(|calls| calls.restore);
        let puzz_links = puzz_links.map(|links| links.reader);
        let Extras { lists_goals, preset_picture, .. } = G::EXTRAS;
        ErasedExtras {
            tools,
            restore_calls,
            legacy,
            content,
            importer,
            puzz_links,
            pace,
            steering,
            has_secret,
            stricter: G::EXTRAS.stricter,
            is_help,
            lists_goals,
            preset_picture,
        }
    }

    fn opening(&self, settings: &Settings) -> String {
        G::Params::opening(settings)
    }

    fn daily(&self) -> Option<&'static str> {
        (G::ABOUT.scoring != Scoring::Levels).then_some(G::Params::DAILY)
    }

    fn presets(&self) -> Vec<(String, String)> {
        let titled = |params: String| self.describe(&params).ok().map(|title| (params, title));
        G::Params::presets().into_iter().filter_map(titled).collect()
    }

    fn describe(&self, params: &str) -> Fallible<String> {
        G::Params::parse(params).map(|params| params.title())
    }

    fn fields(&self, params: &str) -> Vec<FieldValues> {
        let Ok(params) = G::Params::parse(params) else { return Vec::new() };
        G::Params::FIELDS.iter().map(|field| field.values(&params, |params| params.text(Form::Full))).collect()
    }

    fn stock(&self, params: &str) -> Option<usize> {
        G::Params::parse(params).ok()?.stock()
    }

    fn make(&self, spec: &BoardSpec, earlier: Option<&str>, job: &Job) -> Fallible<Box<dyn Board>> {
        // As in Tatham's games, ":DESCRIPTION" and "#SEED" mean the present parameters.
        let text = Some(spec.params()).filter(|text| !text.is_empty()).or(earlier).unwrap_or_default();
        let mut params = G::Params::parse(text)?;
        let seed = match spec {
            BoardSpec::Random { .. } => fresh_seed(),
            BoardSpec::Seeded { seed, .. } => seed.clone(),
            BoardSpec::Exact { description, .. } => {
                let earlier = earlier.and_then(|earlier| G::Params::parse(earlier).ok());
                if let Some(earlier) = earlier.filter(|_| params.text(Form::Short) == text) {
                    params.inherit(&earlier);
                }
                return Ok(Box::new(TypedBoard::<G>::start(params, None, description.clone())?));
            }
        };
        let description = match G::EXTRAS.deferral {
            Some(deferral) => (deferral.promise)(&params, &seed),
            None => G::GENERATOR(&mut params, &mut Random::new(&seed), job)?,
        };
        let seed = Some(seed).filter(|_| G::ABOUT.scoring != Scoring::Levels);
        Ok(Box::new(TypedBoard::<G>::start(params, seed, description)?))
    }

    fn generate(&self, spec: &BoardSpec, job: &Job) -> Fallible<String> {
        let is_generated = G::ABOUT.scoring != Scoring::Levels;
        let seed = match spec {
            BoardSpec::Random { .. } if is_generated => fresh_seed(),
            BoardSpec::Seeded { seed, .. } if is_generated => seed.clone(),
            _ => return Ok(self.make(spec, None, job)?.id()),
        };
        let mut params = G::Params::parse(spec.params())?;
        let description = G::GENERATOR(&mut params, &mut Random::new(&seed), job)?;
        Ok(format!("{}:{description}", params.text(Form::Short)))
    }

    fn restore(&self, transcript: Transcript, job: &Job) -> Fallible<Box<dyn Board>> {
        Ok(Box::new(TypedBoard::<G>::restore(transcript, job)?))
    }
}
