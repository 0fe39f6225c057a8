//! Dating a document with a model, or declining to.

use super::Model;
use crate::dating::{Dater, Dating, Passage, Scoring};
use crate::text::{Text, tongue};
use crate::{DateOptions, Document, Estimate, Method, Notice, Span, State};

/// With fewer words, an interval would span most of the model's years.
const FEWEST_WORDS: usize = 10;

/// A document made ready for scoring.
pub(super) struct Prepared {
    pub text: Text,
    pub method: Method,
    /// How many words of the neighbouring language were taken out.
    pub foreign: usize,
}

impl Model {
    /// Estimates when `document` was written.
    ///
    /// ```
    /// use fechador::{DateOptions, Document, Model};
    ///
    /// let model = Model::from_bytes(include_bytes!("../../www/models/es.fechador"))?;
    /// let text = "Connoscida cosa sea a todos los omnes que esta carta uieren cuemo yo \
    ///             do a mio fiio la uinna que oue en Castiella pora siempre";
    /// let estimate = model.date(&Document::new("charter", text), &DateOptions::default());
    /// assert!(estimate.year.is_some_and(|year| year < 1350));
    /// # Ok::<(), fechador::ModelFileError>(())
    /// ```
    pub fn date(&self, document: &Document, options: &DateOptions) -> Estimate {
        let prepared = self.prepare(document, options);
        let passages = self.passages(&prepared);
        self.estimate(document, &prepared, &passages, options).0
    }

    /// Estimates `document` even where [`date`](Self::date) would decline it as too short or as
    /// foreign, so that a measurement leaves no hard case out.
    pub(crate) fn date_regardless(&self, document: &Document, options: &DateOptions) -> Estimate {
        let prepared = self.prepare(document, options);
        let prepared = match self.objection(&prepared, &self.passages(&prepared)) {
            Some(_) => Prepared {
                text: Text::read(document, &self.language),
                foreign: 0,
                ..prepared
            },
            None => prepared,
        };
        let (dating, _) = self.dating(&prepared, &self.passages(&prepared));
        self.answer(document, &prepared, dating, options)
    }

    pub(super) fn prepare(&self, document: &Document, options: &DateOptions) -> Prepared {
        let mut text = Text::read(document, &self.language);
        let length = text.words.len();
        let overlap = |one: Span, other: Span| one.start < other.end && other.start < one.end;
        let is_wanted = |span: Span| {
            options.passage.is_none_or(|passage| overlap(span, passage))
                && !options.excluded.iter().any(|&out| overlap(span, out))
        };
        text.words.retain(|word| is_wanted(word.span));
        text.keep_clauses(is_wanted);
        let foreign = tongue::drop_neighbour(&mut text.words, self.language.spelling());
        if text.words.len() < length {
            text.state = State::of(&text.words, self.language.spelling());
        }
        text.state = options.state.unwrap_or(text.state);
        let best = self.card().methods.last().copied();
        Prepared {
            text,
            method: options.method.or(best).unwrap_or(Method::Ensemble),
            foreign,
        }
    }

    pub(super) fn passages<'a>(&'a self, prepared: &'a Prepared) -> Vec<Passage<'a>> {
        Passage::all(&prepared.text.words, &self.language)
    }

    /// The estimate, and the scores behind it if they are the ensemble's.
    pub(super) fn estimate<'a>(
        &'a self,
        document: &Document,
        prepared: &Prepared,
        passages: &'a [Passage],
        options: &DateOptions,
    ) -> (Estimate, Option<Scoring<'a>>) {
        let (dating, scoring) = match self.objection(prepared, passages) {
            Some(reason) => (Err(reason), None),
            None => self.dating(prepared, passages),
        };
        (self.answer(document, prepared, dating, options), scoring)
    }

    /// Why the text should not be dated at all.
    fn objection(
        &self,
        Prepared { text, foreign, .. }: &Prepared,
        passages: &[Passage],
    ) -> Option<Notice> {
        let (words, spelling) = (&text.words, self.language.spelling());
        let is_known = || {
            !tongue::is_foreign(words, spelling)
                && self.stored.lexicon.recognises(passages, text.state)
        };
        if *foreign >= FEWEST_WORDS.max(words.len()) && (words.len() < FEWEST_WORDS || !is_known())
        {
            Some(Notice::OtherLanguage {
                language: spelling.neighbour.code.clone(),
            })
        } else if words.len() < FEWEST_WORDS {
            Some(Notice::TooShort {
                words: words.len() as u32,
                needed: FEWEST_WORDS as u32,
            })
        } else if text.state == State::Regularised
            && tongue::is_written_in(words, spelling)
            && !tongue::is_foreign(words, spelling)
            && tongue::is_present_day(words, spelling)
        {
            Some(Notice::PresentDay)
        } else {
            (!is_known()).then_some(Notice::UnknownLanguage)
        }
    }

    pub(super) fn dater(&self, method: Method) -> Option<Box<dyn Dater + '_>> {
        let learned = || self.stored.ensemble.as_ref()?.dater(method, &self.language);
        self.stored
            .paper
            .dater(method, &self.language)
            .or_else(learned)
    }

    fn dating<'a>(
        &'a self,
        &Prepared {
            ref text, method, ..
        }: &Prepared,
        passages: &'a [Passage],
    ) -> (Result<Dating, Notice>, Option<Scoring<'a>>) {
        if let Some(dater) = self.stored.paper.dater(method, &self.language) {
            let dating = dater.date(&text.words, text.state);
            return (dating.ok_or(Notice::NoEvidence), None);
        }
        let ensemble = self.stored.ensemble.as_ref();
        let Some(scoring) = ensemble.and_then(|own| own.score(method, text.state, passages)) else {
            return (Err(Notice::MethodMissing { method }), None);
        };
        let dating = match &self.stored.loan {
            Some(loan) if method == Method::Ensemble => {
                loan.blend(scoring.curve(), passages, text.state)
            }
            _ => scoring.curve(),
        };
        (Ok(dating.into()), Some(scoring))
    }

    fn answer(
        &self,
        document: &Document,
        prepared: &Prepared,
        dating: Result<Dating, Notice>,
        options: &DateOptions,
    ) -> Estimate {
        let text = &prepared.text;
        let mut notices = Vec::new();
        let dating = dating.and_then(|dating| {
            notices = self.cautions(prepared, &dating);
            let Some(years) = options.between else {
                return Ok(dating);
            };
            let curve = dating.curve.given(years).ok_or(Notice::PriorOutside {
                years: self.card().years,
            })?;
            if dating.curve.probability(years) < 0.05 {
                notices.push(Notice::AgainstPrior { year: dating.year });
            }
            Ok(curve.into())
        });
        let dating = dating.map_err(|reason| notices = vec![reason]).ok();
        notices.extend(super::cautions::of_clauses(&text.clauses));
        Estimate {
            id: document.id.clone(),
            year: dating.as_ref().map(|dating| dating.year),
            interval80: dating.as_ref().map(|dating| dating.curve.interval(0.8)),
            interval95: dating.as_ref().map(|dating| dating.curve.interval(0.95)),
            stated_year: text
                .clauses
                .iter()
                .find(|clause| clause.taken)
                .and_then(|clause| clause.year),
            warnings: notices.iter().map(Notice::to_string).collect(),
            notices,
            method: prepared.method,
            convention: text.convention,
            state: text.state,
            words: text.words.len() as u32,
            clauses: text.clauses.clone(),
            curve: dating.map(|dating| dating.curve),
        }
    }
}
