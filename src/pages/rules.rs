//! The front page: what Kalah is and how to play it.

use axum::response::Response;
use kalah_engine::Capture;
use leptos::prelude::*;

use super::{
    diagram::Diagram,
    game::Keys,
    shell::{Kind, Page},
};
use crate::{play::lesson::Lesson, server::Caller};

pub(super) async fn page(caller: Caller) -> Response {
    let page = Page {
        title: "Kalah (mancala): learn the rules and play free".into(),
        description: "Learn Kalah, a mancala game, in two minutes. Then play a friend by link, \
                      or the CPU even when you are offline. Free, with no account.",
        path: Some("/"),
        kind: Kind::Lessons,
    };
    page.render(&caller, || {
        view! {
            {hero().into_any()}
            <div class="prose">
                {[family(), how_to_play(), options(), using_the_site()].map(|part| view! { <section>{part}</section> })}
                {play_links()}
                <p class="quiet">"These rules were last changed on " <time datetime="2027-01-02">"2 January 2027"</time> "."</p>
            </div>
        }
    })
}

fn play_links() -> impl IntoView {
    view! {
        <div class="choices">
            <a class="button primary" href="/play">"Play"</a>
            <a class="button" href="/play/cpu">"Play vs CPU"</a>
        </div>
    }
}

fn hero() -> impl IntoView {
    view! {
        <div class="hero">
            <div>
                <h1>"Kalah, the game of sowing seeds"</h1>
                <p class="lede">
                    "Scoop up a handful of seeds and drop them one by one around the board. \
                     Whoever gathers more wins. If you can count, you can play."
                </p>
                {play_links()}
            </div>
            <Diagram ringed=true caption="Ready to start: four seeds in every pit, and South to move." />
            <ul class="facts">
                <li><b>"2"</b> " players"</li>
                <li><b>"5–10"</b> " minutes"</li>
                <li><b>"5+"</b> " years old"</li>
                <li><b>"12"</b> " pits"</li>
                <li><b>"2"</b> " stores"</li>
                <li><b>"48"</b> " seeds"</li>
            </ul>
        </div>
    }
}

fn family() -> AnyView {
    view! {
        <h2>"One of a very old family"</h2>
        <p>
            "Mancala is not one game but hundreds: an ancient family of sowing games from Africa, \
             the Middle East and Asia. Kalah is just one of them, and a modern one. It is often \
             the game in a box marked “mancala”."
        </p>
    }
    .into_any()
}

fn how_to_play() -> AnyView {
    view! {
        <h2>"How to play"</h2>
        <p>
            "The two players are called South and North. Each has a row of six small " <b>"pits"</b>
            ", and one big " <b>"store"</b> " at the end of that row. You want more seeds in your \
             store than the other player has in theirs. South always goes first, and no one may \
             swap sides after that."
        </p>

        <h3><span class="step">"1"</span> "Sow"</h3>
        <p>
            "Choose a pit in your row that has seeds in it, and lift them all. Follow the arrows, \
             counter-clockwise, and drop one seed into each place that you pass. Your own store \
             gets a seed. The other player’s store is skipped. A very big handful goes all the way \
             round, and drops a seed back into the pit it came from."
        </p>
        <Diagram moves="S5" caption="South sowed pit S5. Its four seeds went into S6, South’s store, N1 and N2." />

        <h3><span class="step">"2"</span> "Go again"</h3>
        <p>
            "If your last seed lands in your store, you get another turn, unless that move ended \
             the game. You can do this again and again."
        </p>
        <Lesson
            position="4,4,4,4,4,4:0/4,4,4,4,4,4:0/S".into()
            answer="S3".into()
            task="Try it: which pit ends in your store?".into()
            praise="Yes! You would go again.".into()
        />

        <h3><span class="step">"3"</span> "Capture"</h3>
        <p>
            "If your last seed lands in an empty pit in your own row, look at the pit that faces it. \
             Are there seeds in it? Then they all go to your store, and so does your last seed. If \
             the facing pit is empty, nothing is captured. Either way, your turn is over."
        </p>
        <Lesson
            position="1,2,3,0,4,2:10/3,1,5,2,4,2:9/S".into()
            answer="S2".into()
            task="Try it: land in your empty pit.".into()
            praise="Yes! Six seeds for your store.".into()
        />

        <h3><span class="step">"4"</span> "Sweep up and count"</h3>
        <p>
            "The game ends the moment either row is empty, whoever emptied it. The seeds left in \
             the other row are swept into their owner’s store. The fuller store wins, and equal \
             stores are a draw. Having more than half of the seeds does not stop the game early."
        </p>
        <Lesson
            position="0,0,0,0,0,1:25/2,0,3,1,0,0:16/S".into()
            answer="S6".into()
            task="Try it: sow your last seed.".into()
            praise="North sweeps up, but you win 26 to 22!".into()
        />
    }.into_any()
}

fn options() -> AnyView {
    view! {
        <h2>"Ways to change the game"</h2>
        <p>"You will find these under Details when you set up a game."</p>
        <h3>"Seeds per pit"</h3>
        <p>"Start with 3, 4, 5 or 6. Four is usual. More seeds make a longer, deeper game."</p>
        <h3>"Capture"</h3>
        <ul>
            <li><b>"Standard"</b> " is rule 3 above."</li>
            <li><b>"Off"</b> " means that nothing is ever captured. It is easier for small children."</li>
            <li>
                <b>"Empty"</b> " sends your last seed to your store even when the facing pit is \
                 empty. Researchers who study Kalah use this rule."
            </li>
        </ul>
        <Diagram
            moves="S6 N1 S2"
            capture=Capture::Empty
            caption="With the empty rule: South’s last seed landed in S6, facing nothing, and still went to the store."
        />
    }.into_any()
}

fn using_the_site() -> AnyView {
    view! {
        <h2>"Reading the board"</h2>
        <ul>
            <li>"South is along the bottom. On a phone the board stands up, with South on the left. Flip turns it round."</li>
            <li>"The big number beside each pit and store is how many seeds it holds."</li>
            <li>"A gold ring means that you can play that pit. Dashes show where the last seed landed."</li>
            <li>"Point at a pit, or hold a finger on it, to see where its last seed would land. Slide off to change your mind."</li>
            <li>"Tap the board while seeds are moving to hurry them along."</li>
        </ul>
        <h3>"With a keyboard or a screen reader"</h3>
        <p>"Every move is announced, and each pit says whose it is and how many seeds it holds."</p>
        <Keys />

        <h2>"How strong is the CPU?"</h2>
        <p>
            "It has 21 levels, from 400 to 2400. Level 400 is gentle enough for a first game at five \
             years old. Easy is 700, Normal is 1200 and Hard is 1800. Level 2400 plays as well as it \
             can, which is often perfectly. The numbers are our own scale, not a chess rating."
        </p>
        <p>"More questions? " <a href="/faq">"Read the FAQ"</a> "."</p>
    }.into_any()
}
