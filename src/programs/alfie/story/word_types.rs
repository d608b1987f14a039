//! The standard types of word: their codes, prompts and examples, and the words that Tab offers.

/// A kind of word that a story can ask for with a one-letter code, such as a noun with `@n`.
#[derive(Debug, PartialEq, Eq)]
pub struct WordType {
    /// The letters that ask for this type after an `@`. A woman's name has two, `F` and `W`.
    codes: &'static str,
    /// Names for this type of word, such as "adj adjective", separated by spaces. `/CHECK` uses
    /// them to spot an author who wrote `[adjective]` in place of the code `@a`.
    names: &'static str,
    pub prompt: &'static str,
    pub example: &'static str,
    /// The words that Tab offers, separated by commas.
    pub suggestions: &'static str,
}

impl WordType {
    pub fn of(code: char) -> Option<&'static Self> {
        STANDARD.iter().find(|known| known.codes.contains(code))
    }

    pub fn named(word: &str) -> Option<&'static Self> {
        let is_word = |name: &str| name.eq_ignore_ascii_case(word);
        STANDARD.iter().find(|known| known.names.split(' ').any(is_word))
    }

    pub fn code(&self) -> char {
        self.codes.chars().next_back().unwrap_or_default()
    }

    pub fn asked_as(prompt: &str) -> Option<&'static Self> {
        STANDARD.iter().chain([&NONSENSE]).find(|known| known.prompt == prompt)
    }
}

/// The type of word that is asked for when a story uses one of its own prompts, such as `@s1`,
/// without defining it.
pub const NONSENSE: WordType = WordType {
    codes: "",
    names: "",
    prompt: "a nonsense word",
    example: "make one up: flurp, snozzle",
    suggestions: "blorp, fizzwig, glumph, snerkle, wumbus, zibble, plonko, skronk, thwibble, \
        gazoink, floob, murgle, splunge, kerfloop, nurdle, oompah",
};

static STANDARD: [WordType; 17] = [
    WordType {
        codes: "a",
        names: "adj adjective",
        prompt: "an adjective",
        example: "describes things: bumpy, damp",
        suggestions: "soggy, majestic, lumpy, suspicious, inflatable, crusty, bewildered, gooey, \
            lopsided, hairy, pompous, rubbery, flammable, clammy, dainty, moldy, wobbly, overripe, \
            squeaky, haunted, greasy, bashful, itchy, prehistoric",
    },
    WordType {
        codes: "b",
        names: "animal beast",
        prompt: "an animal",
        example: "just one: moose, oyster",
        suggestions: "wombat, llama, platypus, warthog, hamster, walrus, ostrich, sloth, yak, \
            armadillo, goose, squid, baboon, ferret, slug, chihuahua, manatee, emu, newt, blowfish",
    },
    WordType {
        codes: "c",
        names: "color colour",
        prompt: "a color",
        example: "teal, hot pink",
        suggestions: "puce, chartreuse, mauve, beige, swamp green, shocking pink, plaid, taupe, \
            mustard yellow, magenta, battleship gray, avocado, vermilion, periwinkle",
    },
    WordType {
        codes: "d",
        names: "adv adverb",
        prompt: "an adverb",
        example: "tells how: loudly, sweetly",
        suggestions: "suspiciously, daintily, furiously, sheepishly, majestically, clumsily, \
            smugly, tenderly, frantically, soggily, heroically, grudgingly, romantically, \
            sneakily, hungrily, sarcastically, nervously, violently",
    },
    WordType {
        codes: "e",
        names: "expression exclamation interjection",
        prompt: "an expression",
        example: "a shout: Yikes, Good grief",
        suggestions: "Holy guacamole, Great Scott, Hubba hubba, Oopsy-daisy, Cowabunga, Yee-haw, \
            Fiddlesticks, Not again, Hot diggity, Peekaboo, Mamma mia, Bingo, Oh phooey, Ta-da, \
            Heavens to Betsy, I want my mommy",
    },
    WordType {
        codes: "f",
        names: "flavor flavour",
        prompt: "a flavor",
        example: "salty, peppermint",
        suggestions: "tutti-frutti, anchovy, garlic, bubble gum, dill pickle, liver, sauerkraut, \
            butterscotch, cough syrup, barbecue, prune, horseradish, toothpaste, extra spicy",
    },
    WordType {
        codes: "FW",
        names: "woman female girl",
        prompt: "a woman's name",
        example: "Mabel, Joan of Arc",
        suggestions: "Aunt Gertrude, Cleopatra, Brunhilda, Queen Victoria, Big Bertha, Mildred, \
            Mother Goose, Madame Fifi, Betsy Ross, Granny Ethel, Prudence, Little Bo Peep, \
            Hortense, Mona Lisa",
    },
    WordType {
        codes: "l",
        names: "place location",
        prompt: "a place",
        example: "Peru, my attic",
        suggestions: "Kalamazoo, Timbuktu, the laundromat, Walla Walla, Antarctica, Cleveland, \
            the broom closet, Transylvania, the car wash, Oshkosh, the town dump, outer space, \
            the bathtub, the principal's office",
    },
    WordType {
        codes: "M",
        names: "man male boy",
        prompt: "a man's name",
        example: "Walter, King Tut",
        suggestions: "Uncle Mort, Napoleon, Elmer, Count Dracula, Beethoven, Big Lou, Cuthbert, \
            Julius Caesar, Humpty Dumpty, Grandpa Otis, Reginald, Attila the Hun, Thaddeus, \
            Abe Lincoln",
    },
    WordType {
        codes: "n",
        names: "noun thing object",
        prompt: "a noun",
        example: "one thing: mop, doorknob",
        suggestions: "plunger, kazoo, turnip, toupee, spatula, tuba, meatloaf, nostril, waffle, \
            pogo stick, lawn mower, pickle, girdle, toilet seat, bathrobe, cactus, dumpling, \
            unicycle, eggplant, whoopee cushion, belly button, fruitcake, stapler, gym sock",
    },
    WordType {
        codes: "o",
        names: "odor odour smell",
        prompt: "an odor",
        example: "pine, burnt toast",
        suggestions: "wet dog, old cheese, gym locker, low tide, skunk, mothball, boiled cabbage, \
            burnt rubber, rotten egg, tuna, barnyard, dirty sock, swamp gas, fried onion",
    },
    WordType {
        codes: "p",
        names: "plural nouns",
        prompt: "a plural noun",
        example: "several things: mops, teeth",
        suggestions: "underpants, meatballs, bagpipes, nostrils, garden gnomes, dentures, earmuffs, \
            lima beans, toenails, rubber ducks, tax forms, dumplings, suspenders, cobwebs, eyebrows, \
            fish sticks, bowling shoes, hair curlers, dust bunnies, accordions",
    },
    WordType {
        codes: "P",
        names: "person name celebrity",
        prompt: "a person",
        example: "Grandma, my barber",
        suggestions: "the mailman, Santa Claus, my dentist, the Tooth Fairy, Bigfoot, the Mayor, \
            the lunch lady, Shakespeare, the babysitter, Albert Einstein, the Queen of Sheba, \
            the plumber, Great-Aunt Edna, the President",
    },
    WordType {
        codes: "t",
        names: "past",
        prompt: "a past tense verb",
        example: "yesterday I... hopped, sang",
        suggestions: "burped, waddled, exploded, yodeled, oozed, somersaulted, giggled, drooled, \
            tap-danced, fainted, hiccuped, deflated, squawked, molted, belly-flopped, snorted, \
            curtsied, sprouted",
    },
    WordType {
        codes: "v",
        names: "verb",
        prompt: "a present tense verb",
        example: "I like to... hop, sing",
        suggestions: "wiggle, yodel, gargle, burp, waddle, ooze, tango, hibernate, squawk, drool, \
            somersault, snorkel, jiggle, moo, explode, tiptoe, grovel, polka",
    },
    WordType {
        codes: "V",
        names: "ing gerund",
        prompt: "a verb ending in \"ing\"",
        example: "hopping, singing",
        suggestions: "yodeling, gargling, waddling, burping, juggling, snoring, tap-dancing, \
            drooling, flossing, wiggling, molting, sulking, hula-hooping, oozing, knitting, \
            squawking, belly-flopping, skipping",
    },
    WordType {
        codes: "#",
        names: "number",
        prompt: "a number",
        example: "twelve, 850, umpteen",
        suggestions: "eleventy, 4711, a zillion, two and a half, 99, umpteen, six million, 37, \
            nineteen, 812, forty thousand, 3.14159",
    },
];
