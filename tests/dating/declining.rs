use fechador::{DateOptions, Document, Notice};

use crate::{EARLY, IN_LATIN, LATIN, date, year};

fn reason(text: &str) -> Notice {
    let estimate = date(text);
    assert_eq!((estimate.year, estimate.interval80), (None, None), "{text}");
    estimate.notices[0].clone()
}

#[test]
fn too_little_text_still_reports_its_stated_year() {
    assert_eq!(
        reason(""),
        Notice::TooShort {
            words: 0,
            needed: 10
        }
    );
    let clause = date("De Toro, a 4 de mayo de 1548.");
    assert_eq!((clause.year, clause.stated_year), (None, Some(1548)));
}

#[test]
fn gibberish_and_other_languages_are_declined() {
    for text in [
        "asdf qwer zxcv poiu lkjh mnbv tyui ghjk rtyu fghj vbnm wert sdfg",
        "Know all men present and to come that I have given the mill by the bridge to my son and his heirs",
        "Saibam quantos esta carta virem que eu dou a minha herdade com todas as suas entradas ao meu filho",
        "Sabean quantos esta carta viren como eu con miña moller dou a vos e a vossos fillos o meu casal con todas suas cousas",
        "Sapien tots que nos donam a vos e als vostres la vinya que havem en la orta ab tots los drets dels altres senyors",
        "Sachent tous ceux qui ces lettres verront que nous avons donné au prieur une vigne pour toujours",
    ] {
        assert_eq!(reason(text), Notice::UnknownLanguage, "{text}");
    }
}

#[test]
fn todays_spanish_is_declined() {
    let news = "El ayuntamiento aprobó ayer un plan para abrir la biblioteca los domingos, según explicó la alcaldesa.";
    assert_eq!(reason(news), Notice::PresentDay);
}

#[test]
fn latin_is_pointed_to_its_model_and_left_out_of_a_mixed_text() {
    assert_eq!(
        reason(IN_LATIN),
        Notice::OtherLanguage {
            language: "la".into()
        }
    );
    let mixed = date(&format!("{IN_LATIN}{EARLY}"));
    assert!(
        mixed
            .notices
            .iter()
            .any(|notice| matches!(notice, Notice::MixedLanguage { words: 35.., .. }))
    );
    assert!(mixed.year.unwrap().abs_diff(year(EARLY)) <= 5);
}

#[test]
fn the_latin_model_states_its_limits_and_notices_iberia() {
    let notices = |text: &str| {
        LATIN
            .date(&Document::new("", text), &DateOptions::default())
            .notices
    };
    let is_iberian = |notice: &Notice| matches!(notice, Notice::IberianSigns { .. });
    assert!(matches!(notices(IN_LATIN)[0], Notice::Caveat { .. }));
    assert!(!notices(IN_LATIN).iter().any(is_iberian));
    assert!(
        notices(&format!("{IN_LATIN} Facta carta sub era MCCXX."))
            .iter()
            .any(is_iberian)
    );
}
