//! The start-up questions.

use crate::pc::display::screen::COLUMNS;
use crate::pc::text::counted;
use crate::pc::{Pane, Pc, Rect, Result, Screen};
use crate::programs::warp::common::dialog::{self, yes_no};
use crate::programs::warp::palette::{Palette, TEXT};
use crate::programs::warp::rules::names::{PEOPLE, RIVALS, check_name, first_free};
use crate::programs::warp::rules::{
    Admiral, LONGEST_GAME, MOST_SEATS, Options, PersonOrRival, RivalLevel, Year, system_counts,
};
use crate::ui::{self, Message, QuestionArea};

const PANEL: Rect = Rect::centred(3, 15, 64);
const ADVICE: Rect = Rect::centred(18, 4, 64);
const COMPLAINT: Rect = Rect::new(23, PANEL.left, 1, 71);
const QUESTION_WIDTH: usize = 48;

/// One of the start-up questions.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    Players,
    Systems,
    BlackHole,
    Years,
    Rebuilding,
    /// The question that asks for a person's name. It holds that person's index, from 0.
    Name(usize),
}

/// The answers that have been given so far to the questions that set up a game.
#[derive(Clone)]
struct Answers<'a> {
    rivals: &'a [RivalLevel],
    people: usize,
    names: Vec<String>,
    /// The options so far. Their admirals are only filled in at the end.
    options: Options,
}

/// The options of the solo game that `/S` starts without asking.
pub fn solo(rivals: &[RivalLevel]) -> Options {
    Options::solo(admirals(vec![PEOPLE[0].into()], rivals))
}

/// Asks the questions that set up a game, and shows `warning` with the first. Esc goes back one
/// question, and at the first it returns `None`.
pub fn ask(
    pc: &mut Pc,
    palette: &'static Palette,
    rivals: &[RivalLevel],
    mut warning: Option<Message>,
) -> Result<Option<Options>> {
    let mut answers = Answers { rivals, people: 1, names: Vec::new(), options: solo(rivals) };
    let mut earlier = Vec::new();
    while let Some(&question) = answers.questions().get(earlier.len()) {
        let form = answers.draw(&mut pc.screen, palette, earlier.len());
        if let Some(warning) = warning.take() {
            palette.theme.message_line(&mut pc.screen, COMPLAINT, &warning);
        }
        let text = format!("{:QUESTION_WIDTH$}", answers.wording(question));
        match form
            .ask(pc, &text, QuestionArea::SHORT, |answer| answers.answered(question, answer))?
        {
            Some(next) => earlier.push(std::mem::replace(&mut answers, next)),
            None => match earlier.pop() {
                Some(before) => answers = before,
                None => return Ok(None),
            },
        }
    }
    Ok(Some(Options { admirals: admirals(answers.names, rivals), ..answers.options }))
}

/// Makes the list of admirals: the people with these `names`, and then the rivals.
fn admirals(mut names: Vec<String>, rivals: &[RivalLevel]) -> Vec<Admiral> {
    let mut controls = vec![PersonOrRival::Person; names.len()];
    for &level in rivals {
        names.push(first_free(RIVALS, &names).into());
        controls.push(PersonOrRival::Rival(level));
    }
    names.into_iter().zip(controls).map(|(name, control)| Admiral { name, control }).collect()
}

impl Answers<'_> {
    fn seats(&self) -> usize {
        self.people + self.rivals.len()
    }

    fn most_people(&self) -> usize {
        MOST_SEATS - self.rivals.len()
    }

    fn questions(&self) -> Vec<Question> {
        use Question::{BlackHole, Name, Players, Rebuilding, Systems, Years};
        let mut questions = vec![Players, Systems, BlackHole, Years, Rebuilding];
        questions.retain(|&question| question != Years || self.seats() > 1);
        questions.extend((0..self.people).map(Name));
        questions
    }

    fn wording(&self, question: Question) -> String {
        let (fewest, most) = system_counts(self.seats()).into_inner();
        match question {
            Question::Players => format!("How many players (1-{})?", self.most_people()),
            Question::Systems => format!("How many star systems ({fewest}-{most})?"),
            Question::BlackHole => "Use the Black Hole (Y/N)?".into(),
            Question::Years => format!("How many years (1-{LONGEST_GAME}, or Enter for random)?"),
            Question::Rebuilding => "Rebuilding systems (Y/N)?".into(),
            Question::Name(index) => format!("Name of player {}?", index + 1),
        }
    }

    fn advice(&self, question: Question) -> [String; 2] {
        let lines = match question {
            Question::Players if !self.rivals.is_empty() => [
                "Count only the people at this keyboard.",
                &format!("The computer adds {} after them.", counted(self.rivals.len(), "rival")),
            ],
            Question::Players => [
                "Alone, race to take the galaxy. With company, hold the most.",
                "For computer rivals, start with WARP /R2 (an extra of ours).",
            ],
            Question::Systems => {
                ["Each admiral gets one as a home.", "The computer defends the rest."]
            }
            Question::BlackHole => [
                "It is a system named with a period, and no map shows it",
                "but its owner's. Say N for your first game.",
            ],
            Question::Years => [
                "A year is one turn for everybody.",
                "A random length stays secret until the war ends.",
            ],
            Question::Rebuilding => {
                ["With Y, the computer's systems build ships every year.", "N makes a quicker war."]
            }
            Question::Name(_) => [
                "One to four characters.",
                &format!("Enter alone gives {}.", first_free(PEOPLE, &self.names)),
            ],
        };
        lines.map(String::from)
    }

    fn answered(&self, question: Question, answer: &str) -> Result<Self> {
        let mut next = self.clone();
        let options = &mut next.options;
        match question {
            Question::Players => next.people = dialog::number(answer, 1..=self.most_people())?,
            Question::Systems => {
                options.systems = dialog::number(answer, system_counts(self.seats()))?;
            }
            Question::BlackHole => options.black_hole = ui::yes_or_no(answer)?,
            Question::Years => options.years = dialog::last_year(answer, Year(1))?,
            Question::Rebuilding => options.rebuilding = ui::yes_or_no(answer)?,
            Question::Name(_) => next.names.push(self.name(answer)?),
        }
        Ok(next)
    }

    fn name(&self, answer: &str) -> Result<String> {
        let name = if answer.is_empty() { first_free(PEOPLE, &self.names) } else { answer };
        check_name(name, &self.names)?;
        Ok(name.into())
    }

    fn answer(&self, question: Question) -> String {
        match question {
            Question::Players => self.people.to_string(),
            Question::Systems => self.options.systems.to_string(),
            Question::BlackHole => yes_no(self.options.black_hole),
            Question::Years => self.options.years.map_or("Secret".into(), |last| last.to_string()),
            Question::Rebuilding => yes_no(self.options.rebuilding),
            Question::Name(index) => self.names[index].clone(),
        }
    }

    /// Shows the first `done` questions with their answers, and returns the place for the next.
    fn draw(&self, screen: &mut Screen, palette: &'static Palette, done: usize) -> QuestionArea {
        let (questions, top, left) = (self.questions(), PANEL.top + 2, PANEL.left + 3);
        palette.theme.page(screen, "A new game", "");
        palette.stars(screen, Rect::new(2, 1, 21, COLUMNS));
        palette.theme.panel.draw(screen, PANEL, "Options");
        for (row, &question) in (top..).zip(&questions[..done]) {
            screen.put(row, left, TEXT, &self.wording(question));
            screen.put(row, left + QUESTION_WIDTH + 1, palette.accent, &self.answer(question));
        }
        palette.theme.panel.draw(screen, ADVICE, "Advice");
        let advice = self.advice(questions[done]);
        for (row, line) in (ADVICE.top + 1..).zip(&advice) {
            screen.put(row, ADVICE.left + 2, palette.heading, line);
        }
        screen.reword(ADVICE, &[(palette.heading, &advice.join(" "))]);
        screen.stack(&[Rect::row(1), PANEL, ADVICE].map(Pane::Text));
        let back = if done == 0 { "Leave" } else { "Back a question" };
        palette.theme.key_bar.draw(screen, &[("Enter", "Answer"), ("Esc", back)]);
        let question = Rect::new(top + done, left, 1, PANEL.width - 4);
        QuestionArea { theme: &palette.theme, question, complaint: COMPLAINT }
    }
}
