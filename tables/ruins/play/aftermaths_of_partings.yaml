# What is going on where somebody is no longer about, alive or not, or a danger or a store is gone.
aftermaths_parted:
  extends: aftermath
  when: {what: parted}
  rows:
    - id: parted-knot
      hook: Only one person knew the knot.
      look: A net of food hangs from a lamppost, out of everybody's reach.
      who: ${late} hoisted the food away from the rats, with a knot that nobody else can undo. ${leader} will not cut the only rope, and asks you to climb.
      hidden: A tobacco tin is tied into the net. It holds six cartridges that were never declared.
      says: It's a good rope. I'd sooner go hungry one more day.
      offers: a fifth of whatever comes down
      asks: the net lowered, and the rope whole
      crossed: ${leader.he} takes the ladder away while you are up there
    - id: parted-debts
      hook: The creditors have started calling.
      look: Three people wait outside, each holding a slip of paper.
      who: ${late} borrowed all over town, and gave this address. ${leader} asks you to find out which of the slips are real.
      hidden: Two are. The third belongs to the only caller who will starve without it.
      says: I never saw a bean of it. Where does a person put nine shovels?
      offers: one of the shovels, when they turn up
      asks: the doorstep cleared without a blow
      crossed: ${leader.he} tells the callers that you stood surety
    - id: parted-watch
      hook: Nobody has the small hours.
      look: A watch list is chalked by the entrance, with one name rubbed out.
      who: ${late} kept watch here from two until five, as a favor. ${leader} trusts nobody else with it, and is beginning to see things.
      hidden: One of the things is real. A man across the street notes when the lamp droops.
      says: I'm awake. Was that a horse? I'm awake.
      offers: the warm corner, and breakfast
      asks: one whole night's sleep
      crossed: ${leader.he} fires at your shadow, and is sorry afterward
    - id: parted-dog
      hook: The dog will not come in.
      look: A gray dog sits in the road, facing one way. Carts go around it.
      who: The dog was fed by ${late}, and takes nothing from anyone else. ${leader} needs its nose for the dead, and asks you to win it over.
      hidden: It will follow whoever wears the old jacket behind the door, and never leave them.
      says: It used to bark a full minute before they came. Now I get no warning at all.
      offers: the first pup of the next litter, and a ham bone now
      asks: the dog indoors by dark
      crossed: ${leader.he} ties it to your pack, and lets it howl
    - id: parted-bargain
      hook: Half of a bargain has come due.
      look: Twelve clean jars stand in a row outside, under a cloth.
      who: ${late} promised a stranger twelve jars of something, and took payment. ${leader} does not know of what. The stranger comes tomorrow, with friends.
      hidden: It was only boiled water, sold as medicine. The stranger's wife has been getting better on it.
      says: I've smelled the jars. I've licked one.
      offers: the payment, which is a good pair of boots
      asks: somebody to meet the stranger, and find out
      crossed: ${leader.he} says that you have the recipe
    - id: parted-lock
      hook: A trunk that is not theirs.
      look: A strapped trunk has been dragged to the entrance, and no farther.
      who: ${late} left a trunk here for safekeeping. ${leader} promised never to open it, and it has begun to leak. Outsiders made no promise.
      hidden: Inside are eight cans of peaches, one burst, and a list of who was to get them. ${leader.first} is last.
      says: I gave my word. I'll just be looking at this wall.
      offers: half of whatever has not spoiled
      asks: to be told that it is nothing alive
      crossed: ${leader.he} tells the street that you rob trunks
    - id: parted-route
      hook: The water came from somewhere.
      look: Two yoked buckets stand dry at the curb. There is red clay on the bottoms.
      who: ${late} brought clean water every morning, and never said from where. ${leader} is running out, and asks you to follow the clay.
      hidden: It leads to a cracked main in a cutting. A family camped there was being paid, and wants its arrears.
      says: Gone an hour, back with two pails. I never thought to ask.
      offers: one bucket in every four, for good
      asks: the way to the water
      crossed: ${leader.he} follows you there, and tells everybody
    - id: parted-peace
      hook: The peacemaker is missed.
      look: A chalk line runs out of the entrance, and across the sidewalk.
      who: ${late} used to carry messages between ${leader} and a cousin across town. They have not spoken in years, and own one stove between them. It is the cousin's month.
      hidden: The messages were all improved on the way. Each believes that the other has apologized.
      says: Tell her it's too heavy. No. Tell her exactly what I'm about to say.
      offers: anything that you want baked
      asks: another month of the stove
      crossed: ${leader.he} makes it up with the cousin, at your expense
    - id: parted-pill
      hook: Nobody knows the dose.
      look: Brown bottles are ranged by the entrance, with the labels soaked off.
      who: ${late} measured out the heart drops that keep ${leader} alive. One bottle is right. Telling which takes ${check.education}, or a rat and a night.
      hidden: Another is a sleeping draft, enough for a whole guardroom.
      says: It was the bitter one. They're all the bitter one.
      offers: every bottle but the right one
      asks: to know before the next bad turn
      crossed: ${leader.he} has the bad turn in your arms, before witnesses
    - id: parted-trap
      hook: The traps are still set.
      look: Everybody who goes in takes one very long step, for no reason that you can see.
      who: ${late} rigged this place against thieves. ${leader} knows of four traps, and remembers hearing that there were five.
      hidden: The fifth is a weight over a corner that nobody uses. Finding it takes ${check.senses}; meeting it is ${hurt}.
      says: Step where I step. I mean, where I usually step.
      offers: the makings of any trap that you find
      asks: to walk about the place freely again
      crossed: ${leader.he} invites you in, and mentions only three

aftermaths_relieved:
  extends: aftermath
  when: {what: relieved}
  rows:
    - id: relieved-sleep
      hook: The first quiet in a long time.
      look: The snoring can be heard from across the street.
      who: With the danger gone, ${leader} has slept like a stone, and somebody has had the kettle. ${leader.first} is ashamed to ask for more help, and asks.
      hidden: A neighbor took it to see whether anyone was alive, and is now afraid to bring it back.
      says: I only shut my eyes. What day is it?
      offers: a bed, whenever you are passing
      asks: the kettle
      crossed: ${leader.he} says that things were better before you came
    - id: relieved-fee
      hook: They want to pay, and cannot.
      look: Household things are laid out on a blanket by the entrance.
      who: ${leader} will not be beholden, and insists that you choose something. Every item is needed. To refuse is an insult.
      hidden: The cracked mirror is the one thing that they could spare. It is at the back, since ${leader.first} thinks it unworthy.
      says: We are not people who get rescued for nothing. Pick.
      offers: any one thing on the blanket
      asks: to be square with you
      crossed: ${leader.he} leaves ${leader.his} own boots in your path, and goes barefoot
    - id: relieved-callers
      hook: Now anyone can walk up to the door.
      look: Fresh footprints go all along the front, on tiptoe.
      who: The danger kept thieves off as well. ${leader} now hears one prowling, and asks you to make the place look as bad as it was.
      hidden: The thief is one of those who used to leave food here out of pity, and is after a refund.
      says: I'm grateful. I'd like that understood. Could you bring some of it back?
      offers: a quarter of whatever it saves
      asks: a fright that will last a month
      crossed: ${leader.he} puts it about that you sent the thieves
    - id: relieved-outside
      hook: Somebody still will not go out.
      look: Through a gap you can see a chair, facing the street, ten feet back.
      who: ${leader} knows that it is over, and cannot cross the threshold. There is a sister two streets away who does not know that ${leader.he} is alive.
      hidden: The sister is about to leave town. She will not come here, for the same reason.
      says: In a minute. I'm just looking at it.
      offers: a key to a lockup that ${leader.he} will never see again
      asks: an arm, as far as the corner
      crossed: ${leader.he} nails the door shut, from inside
    - id: relieved-story
      hook: The tale has grown.
      look: A board outside offers to show the very spot, for a candle end.
      who: ${leader} now tells visitors that ${leader.he} did it alone. One of them has a like trouble at home, and has paid in advance.
      hidden: The trouble is two of the dead in a coal shed. The fee, a lantern, has already been traded.
      says: I may have left you out, here and there. For length.
      offers: your true part in the story, told daily
      asks: company on the job, out of sight
      crossed: ${leader.he} tells it with you as the danger
    - id: relieved-mess
      hook: Somebody has to clear it up.
      look: Lime is scattered from the entrance to the gutter. A shovel leans there, with a rag around the grip.
      who: What you left behind has drawn flies, and ${leader} has a fever from scrubbing. The rest must be carted to the river before it rains.
      hidden: Under the worst of it is a wristwatch that still runs.
      says: You did the quick part.
      offers: the loan of a good handcart, for as long as you like
      asks: three loads, today
      crossed: ${leader.he} has it carted to wherever you sleep

aftermaths_robbed:
  extends: aftermath
  when: {what: robbed}
  rows:
    - id: robbed-list
      hook: Making a list of what is gone.
      look: Every drawer is out on the sidewalk, upside down, in rows.
      who: ${leader} is writing down all that was taken, and has got to the things that were only keepsakes. One of those would be worth more than the rest, returned.
      hidden: It is a tin thimble, and it fell in the gutter ten yards off.
      says: Keep the rest. I only want to know who has it.
      offers: an end to the matter
      asks: a thimble
      crossed: ${leader.he} nails the list up at the pump, with your description
    - id: robbed-credit
      hook: What was taken was not theirs.
      look: A stranger in a good coat sits on the curb, looking at a watch.
      who: ${leader} was holding the goods for a lender, who will have a year's labor instead. The stranger has come to walk ${leader.him} there.
      hidden: The lender insured them with a second lender, and is being paid twice. The stranger would sell the proof.
      says: It isn't a bad place, they say. You get Sundays.
      offers: that year's work to you, and gladly
      asks: somebody to argue it
      crossed: ${leader.he} gives the stranger your names, as good for the debt
    - id: robbed-blame
      hook: They have found somebody to blame.
      look: A ragged man is tied to a lamppost, with a card around his neck.
      who: ${leader} caught a tramp asleep nearby, and will keep him there until he says where it all went. He is given no water.
      hidden: He saw where it went, and has said nothing, in the hope of being paid.
      says: He knows. Look at him. He knows something.
      offers: the tramp, for a better lead
      asks: the truth
      crossed: ${leader.he} unties him, and gives him a knife and your scent
    - id: robbed-pretense
      hook: Business as usual, they say.
      look: The sacks by the door are plump and neatly tied. One has a leaf sticking out.
      who: ${leader} has stuffed the empty sacks with sweepings, since a place known to have nothing loses its friends. A neighbor is coming to borrow.
      hidden: The neighbor knows, and is only coming in order to leave something behind.
      says: Robbed? Here? Somebody has been telling stories.
      offers: to swear that you were elsewhere, on any day that you like
      asks: one full sack, for an hour
      crossed: ${leader.he} tells everybody that you owe for the lot
    - id: robbed-trap
      hook: Ready for the next time.
      look: A new sign says PLENTY LEFT INSIDE. An arrow points the way.
      who: ${leader} has nothing more to lose, and has rigged the doorstep to kill whoever comes back for it. Hungry neighbors can read too.
      hidden: The trap is a hanging stove, for ${hurt_badly}. Seeing the cord takes ${check.senses}.
      props: secret in door
      says: Go on up and knock. No, you first.
      offers: to take it down, for a week's food
      asks: the thieves, under it
      crossed: ${leader.he} moves it to a door that you use
    - id: robbed-gleaning
      hook: Down to the cracks in the floor.
      look: Somebody is going along the doorsill with a wet finger, and eating what sticks.
      who: ${leader} has been advised to try the hot streets, where the cans are still on the shelves, and leaves at dusk with a sack.
      hidden: The adviser wants this building, and has sent two others that way.
      says: They say it's all right if you're quick.
      offers: half of what ${leader.he} brings back
      asks: the loan of a mask
      crossed: ${leader.he} leaves the hot cans where you will find them
