# Site situations for a household hiding in its own attic, basement or bomb shelter.
hiding_sites:
  extends: situation
  when: {state: hiding}
  rows:
    # Any hideout, in a house in any condition.
    - id: plague-sign
      hook: The plague sign is a lie.
      look: A board out front says CHOLERA. The paint has been touched up.
      who: ${leader} hides from looters in the ${hideout}, groaning whenever footsteps pass. Anyone who offers to nurse the sick shames ${leader.him} into coming out.
      hidden: The sign works too well. ${friend} of ${friend.home} means to douse the lot in kerosene tonight, for the public health.
      cache: Behind the slop pail
      prize: bar of carbolic soap
      props: slop pail (bucket) in hideout; cholera board (sign) in street; cache in slop pail
      sight: A slop pail, placed to be smelled. The groaning stops for a bite of something.
    - id: grave-airy
      when: {heads: 1}
      hook: A grave with an airy tenant.
      look: A grave in the yard has fresh flowers, and slipper prints leading away.
      who: ${leader} faked death to escape a debt, and lives in the ${hideout}. Speaking ill of the deceased brings ${leader.him} out to object.
      hidden: The creditor, ${friend} at ${friend.home}, wept at the funeral and would forgive everything. The grave holds what was owed.
      cache: In the grave
      prize: crock of salt pork
      props: people in hideout; grave in yard; secret in yard; cache in grave
      sight: Muddy slippers. A pile of sympathy cards, much reread.
    - id: dog-somewhere
      hook: A dog with somewhere to be.
      look: A well-brushed beagle lies out front, carefully looking away from the property.
      who: ${leader} is in the ${hideout}, hiding from dog-eaters, and sends the beagle out to forage. Feed it and ${leader.he} calls out thanks.
      hidden: It comes home daily with one wrapped army biscuit. Follow it to a split crate near ${other}, where bigger dogs also dine.
      foe: Feral Dog
      foes: 2
      avoid: The beagle goes at noon, while they sleep.
      cache: In the dog's basket
      prize: packet of army biscuits
      props: dog basket (nest) in hideout; beagle (small animal) in street; foes in away; secret in street; cache in dog basket
      sight: A dog's basket has the only blanket. Biscuit wrappers, smoothed flat.
    - id: waiting-turn
      when: {heads: 1}
      hook: Waiting to turn.
      look: A pair of good shoes sits out front, labeled FREE.
      who: ${leader} was bitten in the dark, and waits in the ${hideout}, tied by one ankle. Only a medical opinion will bring ${leader.him} out.
      hidden: That was nine days ago, and the marks are a raccoon's. ${leader.first} gave nearly everything away, and needs help asking for it back.
      cache: Out front
      prize: pair of walking shoes
      props: ankle rope (rope) in hideout; leader in ankle rope; cache in street
      sight: A rope, tied with great care. Nine days' farewell notes, each shorter.
    - id: ghost-accepts
      hook: The ghost accepts offerings.
      look: Saucers of food sit out front. A chain clinks somewhere, a little halfheartedly.
      who: ${leader} runs a haunting from the ${hideout}, all flour and bedsheets, to keep robbers off. Laugh, and ${leader.he} gives up.
      hidden: Neighbors leave food and ask after their dead. ${leader.first} has been inventing answers, and wants help staging a final departure.
      cache: Under the bedsheets
      prize: length of tow chain
      props: bedsheets (clothes rack) in hideout; saucers (mat) in street; cache in bedsheets
      sight: Bedsheets with eyeholes hang above a tow chain. Flour on everything.
    - id: witness-lies
      hook: A witness lies low.
      look: A shaving mirror on a stick tilts toward you, then withdraws.
      who: ${leader} saw ${friend} of ${friend.home} club a peddler, and fled to the ${hideout}. An armed escort would coax ${leader.him} out.
      hidden: The peddler was bitten and had asked for it. His pack was meant for ${leader.first}, and the killer keeps calling to deliver it.
      cache: By the peephole
      prize: mirror on a stick
      props: people in hideout; cache in hideout by wall
      sight: A peephole, rubbed greasy. Bitten fingernails lie beneath it.
    - id: fishing-line
      when: {heads: 1}
      hook: A fishing line crosses the yard.
      look: A magnet on a fishing line creeps through the weeds, dragging a can.
      who: ${leader} has a horror of open sky, and angles for supplies from the ${hideout}. The umbrella at ${source} would get ${leader.him} walking.
      wants: golf umbrella
      hidden: Last week's catch was a grenade, hooked by the pin. It still dangles, half pulled; securing it takes ${check.agility}.
      cache: On the spare rod
      prize: hand grenade
      props: day's catch (heap) in hideout by wall; grenade (trap) in day's catch!; cache in day's catch
      sight: Fishing rods slant up to a crack, above a heap of rusty catches.
    - id: sneezed
      hook: Someone sneezed.
      look: Ragweed stands waist high in the yard. From somewhere comes a strangled sneeze.
      who: ${leader} hides in the ${hideout} from a zombie that hunts by ear, but answers any "bless you." Clearing the weeds earns a meal.
      hidden: The zombie lies in the ragweed, a little nearer after every sneeze. Three more should do it.
      foe: Screaming Zombie
      foes: 1
      avoid: A flattened trail shows where. Thrown stones lead it off.
      cache: Under the handkerchiefs
      prize: target pistol
      props: people in hideout; 4 ragweed clump (plant) in yard; foes in ragweed clump; secret in yard; cache in hideout
      sight: Wet handkerchiefs hang everywhere. A clothespin, sized for a nose.
    - id: doctor
      hook: The doctor is not in.
      look: Four screw holes on a post show where a brass plate used to be.
      who: ${leader}, a doctor, fled to the ${hideout} after ninety sleepless hours of patients. A real cry of pain still brings ${leader.him} running.
      hidden: ${leader.first} would practice again if somebody stood out front and said no after the twentieth patient each day.
      cache: Under the mattress
      prize: doctor's bag
      props: mattress in hideout; cache in mattress
      sight: A mattress, and cotton wool for the ears. A brass plate lies face down.
    - id: elected-hiding
      when: {heads: 1}
      hook: Elected, and in hiding.
      look: A sash and a gavel lie out front, with several notes saying PLEASE.
      who: ${leader} was chosen to lead the block and went straight to the ${hideout}. Announce a rival candidacy and ${leader.he} emerges to endorse it.
      hidden: The last three leaders each had to negotiate with the gang at the bridge. None came back, and the next meeting is tomorrow.
      cache: Out front
      prize: oak gavel
      props: people in hideout; cache in street
      sight: Drafts of a speech cover the floor. Each begins, "I am unworthy."
    - id: bread-nowhere
      hook: Bread, from nowhere.
      look: The place looks abandoned, and smells distinctly of baking bread.
      who: ${leader} bakes secretly in the ${hideout}, afraid of being mobbed. A whispered offer to fetch the flour from ${source} wins a welcome.
      wants: sack of flour
      hidden: ${leader.first} leaves loaves around the block at night. ${friend} of ${friend.home} has been taking the credit, and charging.
      cache: Under a damp cloth
      prize: crock of sourdough starter
      props: oven (stove) in hideout; dough table (table) in hideout; cache in dough table
      sight: A small oven, muffled in wet towels. On the table, a cloth slowly rises.
    - id: garden-gnome
      hook: The garden gnome has moved.
      look: A plaster gnome out front points left. The dust says it pointed right.
      who: ${leader} hides from kidnappers in the ${hideout}, signaling a sister by gnome. Turning it to face the street means all clear.
      hidden: The sister has missed three signals. She is lying up near ${other} with a broken ankle, and needs carrying home.
      cache: Inside the gnome
      prize: box of pistol cartridges
      props: people in hideout; gnome (statue) in street; cache in gnome
      sight: An extra plate is laid. A chart shows a gnome in eight positions.
    - id: engagement-regretted
      when: {heads: 1}
      hook: An engagement, regretted.
      look: Seven bouquets lie out front. Someone has eaten the edible parts.
      who: ${leader} promised to marry ${friend} of ${friend.home} in return for food, and hides in the ${hideout} until somebody breaks it off.
      hidden: ${friend.first} regrets it too, and brings flowers from a sense of duty. Each will secretly pay a go-between for release.
      cache: In the hope chest
      prize: diamond ring
      props: hope chest (trunk) in hideout by corner; cache in hope chest
      sight: A hope chest, shoved as far away as it will go.
    - id: nest-abandoned
      hook: The nest was not abandoned.
      look: Bits of green eggshell, thick as crockery, lie beside the ash can.
      who: ${leader} stole some big eggs, and fled to the ${hideout} when their mother came looking. Offer to return the last and ${leader.he} emerges.
      hidden: The nest is in a storm drain near ${other}. The egg hatches in an hour, and follows whoever it sees first.
      foe: Lobstrosity
      foes: 1
      avoid: She will not strike anyone holding the egg.
      cache: In a hatbox
      prize: warm green egg
      props: hatbox (crate) in hideout; ash can (trash can) in yard; foes in away; cache in hatbox
      sight: An enormous dirty frying pan. A hatbox rocks by itself.
    - id: holding-against
      when: {era: shortly}
      hook: Holding out against the invasion.
      look: The street sign has been turned around. A thread runs out front, ankle high.
      who: ${leader} is resisting the enemy occupation from the ${hideout}. Name last year's pennant winner and ${leader.he} comes out to enlist you.
      hidden: Nobody has invaded. The enemy supply route ${leader.first} mined last night is used by the relief truck, which is due at four.
      cache: Behind the war map
      prize: stick of dynamite
      props: war map (blackboard) in hideout; thread (alarm) in street; cache in war map
      sight: A filling-station map covers one wall, bristling with red pins.
    - id: dodging-burial
      when: {era: shortly, heads: 1}
      hook: Dodging the burial draft.
      look: Three official summonses are staked out front. All have been opened and refolded.
      who: ${leader} is in the ${hideout}, avoiding the corpse-hauling gangs. The doctor's rubber stamp at ${source} would make an exemption and free ${leader.him}.
      wants: doctor's rubber stamp
      hidden: ${leader.first} served one day, and saw the foreman burying canned goods in marked coffins. Row nine has no bodies in it.
      cache: Under the work clothes
      prize: gauze mask
      props: work clothes (sacks) in hideout by corner; cache in work clothes
      sight: Work clothes lie kicked aside, white with lime. Soap, worn to a sliver.
    - id: warden-slept
      when: {era: shortly}
      hook: The warden who slept through it.
      look: A white helmet has been pushed, not far enough, into the trash can.
      who: ${leader}, the block warden, never sounded the alarm, and hides in the ${hideout} for shame. A direct request for instructions fetches ${leader.him} out.
      hidden: The shelter everyone would have run to was flattened, so the lapse saved the block. Nobody has told ${leader.first}.
      cache: In the warden's satchel
      prize: pocket dosimeter
      props: people in hideout; trash can in street; cache in hideout
      sight: An alarm clock, smashed flat. The neighbors' names are written out, over and over.
    - id: meter-reads
      when: {era: shortly}
      hook: The meter reads high everywhere.
      look: A wand on a cable pokes into the open, clicks furiously, and retreats.
      who: ${leader} will stay in the ${hideout} until the counter drops, and assumes all callers are dying. A second reading would convince ${leader.him}.
      hidden: The wand is taped to a radium-dial wristwatch, for timing the readings. Noticing takes ${check.senses}. The yard is nearly clean.
      cache: On the cable
      prize: Geiger counter
      props: counter box (radio) in hideout; cable (rope) in yard; secret in yard; cache in counter box
      sight: A Geiger counter on a long cable. Weeks of penciled readings, all identical.
    - id: voice-everybody
      when: {era: shortly, heads: 1}
      hook: A voice everybody knows.
      look: Someone, somewhere, is softly doing vocal exercises.
      who: ${leader} read the broadcast that said to stay calm and go downtown, and hides in the ${hideout}, never speaking. Written questions get answers.
      hidden: ${leader.first} kept the script's second page, which says where the officials went instead. It is yours for safe conduct past the neighbors.
      cache: In a briefcase
      prize: government bunker pass
      props: people in hideout; cache in hideout
      sight: Throat lozenges, a notepad, and a briefcase with a station's call letters.
    - id: missing-tribute
      when: {era: long}
      hook: Missing from the tribute roll.
      look: The weeds on the lot grow in suspiciously straight rows.
      who: ${leader} takes to the ${hideout} whenever strangers come, to stay off the bandits' tax roll. Start pulling up the weeds and ${leader.he} yells.
      hidden: They are potatoes, disguised with thistle tops. The assessor comes today, and ${leader.first} pays a sackful to have him distracted.
      foe: Bandit Ruffian
      foes: 1
      avoid: He believes anyone who says the ground is radioactive.
      cache: Under the thistles
      prize: sack of potatoes
      props: people in hideout; 2 thistle row (garden bed) in yard; foes in away; secret in yard; cache in thistle row
      sight: A hoe, bright with use. Cut thistles stand ready in a jar.
    - id: overdue-library
      when: {era: long}
      hook: An overdue library book.
      look: Tread marks circle the lot. A pinched-out candle smokes somewhere.
      who: ${leader} ducks into the ${hideout} daily, when a robot calls about a grandmother's library fine. Returning the book at ${source} would end it.
      wants: overdue library book
      hidden: The robot gives whoever returns the book a card. It opens the central library, which is whole, dry and dusted.
      foe: Utili-bot
      foes: 1
      avoid: It ignores anyone who whispers and is not named ${owner}.
      props: people in hideout; foes in away; secret in street
      sight: Yellow notices, thousands of them, have been put to use as bedding.
    - id: thrall-woke
      when: {era: long, heads: 1}
      hook: A thrall who woke up.
      look: Flattened cans are spread over the ground, all wired to one iron stake.
      who: ${leader} escaped the autoglots and keeps to the foil-lined ${hideout}, where their signal fails. The steel helmet at ${source} would free ${leader.him}.
      wants: steel helmet
      hidden: Bareheaded outdoors, ${leader.first} recites the hive's current orders aloud for one minute, and then starts obeying them.
      cache: Behind the foil
      prize: roll of lead foil
      props: people in hideout; iron stake (pole) in yard; cache in hideout by wall
      sight: Gum wrappers and foil cover every inch. Your light comes back from all sides.
    - id: water-honestly
      when: {era: long}
      hook: No water here, honestly.
      look: Dry, gnawed buckets litter the yard. One patch of moss is thriving.
      who: ${leader} hides in the ${hideout} with ten full barrels, because thirsters visit nightly. Drink openly in the yard and ${leader.he} hisses a warning.
      hidden: One barrel leaks, and the moss gives it away. Roll that barrel somewhere else and the thirsters move there too.
      foe: Thirster
      foes: 3
      avoid: They come after dark and go straight for the damp.
      cache: Behind the barrels
      prize: full canteen
      props: 10 barrel (drum) in hideout; 2 bucket in yard; foes in away; cache in barrel
      sight: Ten barrels, wrapped in quilts so they will not slosh.
    # Particular hideouts and households.
    - id: stairs-sawn
      when: {hideout: attic}
      hook: The ladder has been pulled up.
      look: A wet streak runs down the siding, from just under the eaves.
      who: ${leader} retreated to the attic when something moved in downstairs, and lives on pigeons. The mothballs at ${source} would evict it.
      wants: box of mothballs
      hidden: The lodger, a giant beetle, sleeps in the bathtub. If it is startled indoors, nobody can live here for a month.
      foe: Stink Beetle
      foes: 1
      avoid: It will follow a trail of garbage out the door.
      cache: Among the rafters
      prize: pigeon net
      props: people in hideout; bathtub (tub) in wet; foes in bathtub; secret in bathtub; cache in hideout
      sight: Pigeon feathers, ankle deep. Rags are stuffed in every crack of the floor.
    - id: christmas-kept
      when: {hideout: attic, era: shortly, heads: 2+}
      hook: Christmas is kept in the attic.
      look: A strand of tinsel drifts down from the eaves.
      who: ${leader} hides from night raiders among the attic's holiday boxes, in a Santa suit. A cousin, ${second}, answers any carol.
      hidden: The family has eaten the popcorn strings and started on the candles. They are too proud for charity, but cannot refuse anything gift-wrapped.
      cache: Under the tree stand
      prize: strap of sleigh bells
      props: tree stand (plant) in hideout; 3 holiday box (crate) in tree stand; cache in tree stand
      sight: Boxes marked XMAS surround a tree stand. Bare threads, where popcorn was.
    - id: looters-sleep
      when: {hideout: attic, era: shortly}
      hook: The looters sleep downstairs.
      look: Cigar butts litter the step. High up, a vent slat tilts.
      who: ${leader} lies in the attic while five looters use the house each night. By day ${leader.he} drops clothespins on passersby to beg for help.
      hidden: ${leader.first} has overheard their password, where they stash the jewelry, and their plans for ${other} tomorrow. The price is an escort.
      cache: Up the bedroom chimney
      prize: pillowcase of jewelry
      props: people in hideout; bedroom chimney (hearth) in bed; cache in bedroom chimney
      sight: A drinking glass stands upside down on the boards. Clothespins, laid out like ammunition.
    - id: tunnel-slightly
      when: {hideout: basement}
      hook: A tunnel, slightly off course.
      look: Fresh earth has been sprinkled thinly over the entire yard.
      who: ${leader} thinks the streets are certain death and is tunneling out from the basement. Offer the compass at ${source} and ${leader.he} surfaces.
      wants: pocket compass
      hidden: The tunnel curves. Another hour's digging comes up in the street near ${other}, in plain view.
      cache: At the tunnel face
      prize: short-handled spade
      props: tunnel (hole) in hideout by wall; cache in tunnel
      sight: A tunnel mouth, and a row of soup spoons worn to the handle.
    - id: everyone-headache
      when: {hideout: basement, heads: 3+}
      hook: Everyone down there has a headache.
      look: Rags plug the coal chute from inside. They smell of charcoal smoke.
      who: ${leader} has sealed the basement against poison air, and slurs up the stairs that everyone is just sleepy. Only a cousin, ${second}, listens.
      hidden: Their own stove is killing them, and needs one more hour. Pulling the rags out saves everybody, and gets you swung at, feebly.
      cache: Beside the stove
      prize: bag of charcoal
      props: stove in hideout!; coal chute (hatch) in hideout by wall; cache in stove
      sight: A charcoal stove glows. Every crack is taped, and every cheek is very pink.
    - id: tiny-city
      when: {hideout: basement, era: long, heads: 2+}
      hook: A tiny city under the floor.
      look: A very small train whistle sounds from somewhere underfoot.
      who: ${leader} and cousin ${second} hide from looters in the basement, tending an old model railroad. The toy caboose at ${source} wins admission.
      wants: toy caboose
      hidden: The model shows this district before the war, exactly. It includes a subway entrance, now buried near ${other}, that everyone has forgotten.
      cache: Inside the plaster mountain
      prize: hand-cranked dynamo
      props: model railroad (pool table) in hideout; cache in model railroad
      sight: A little train rounds a plaster mountain. Every tiny window has its glass.
    - id: birdbath-watching
      when: {hideout: bomb shelter}
      hook: The birdbath is watching.
      look: The birdbath has a lens in its stem, and it is following you.
      who: ${leader} stays in the bomb shelter because the periscope shows a monster in the yard. Walk through the monster and ${leader.he} comes out.
      hidden: It is an earwig, living inside the lens. Mortified, ${leader.first} will pay well for a story about a terrible battle.
      cache: Under the periscope
      prize: box of shotgun shells
      props: periscope (pole) in hideout; birdbath (font) in yard; cache in periscope
      sight: Sketches of a horned monster surround the periscope. They are quite good.
    - id: neighbors-casserole
      when: {hideout: bomb shelter, era: shortly, heads: 3+}
      hook: The neighbors' casserole dishes.
      look: Empty casserole dishes ring a steel hatch. The paint around its handle is scratched.
      who: ${leader} kept the bomb shelter shut while the neighbors begged, and dares not face them. A cousin, ${second}, opens to any forgiving message.
      hidden: One neighbor lived, ${friend}, now at ${friend.home}. The price of forgiveness is half the stores, carried over by ${leader.first} personally.
      cache: Under the spare bunks
      prize: carton of shelter rations
      props: 2 spare bunk (cot) in hideout; full shelf (shelf) in hideout; cache in spare bunk
      sight: Full shelves, and spare bunks still in their paper. Nobody looks at those.
    - id: still-waiting
      when: {hideout: bomb shelter, era: long, heads: 4+}
      hook: Still waiting for the all clear.
      look: A vent pipe among the brambles breathes warm air that smells of mushrooms.
      who: ${leader} was born in the bomb shelter, whose people will leave only for the All Clear, a steady one-minute note. Any horn will do.
      hidden: The cook, ${second}, has sneaked out for years to refill the miraculous Shelf. Exhausted, ${second.he} has left a bugle for visitors.
      cache: In the brambles
      prize: dented bugle
      props: mushroom bed (garden bed) in hideout; brambles (plant) in yard; vent pipe (pole) in brambles; secret in yard; cache in brambles
      sight: Mushrooms grow under a painted sun. Coats hang ready, handed down unworn.
    - id: them-glows
      when: {heads: 2+}
      hook: One of them glows.
      look: A faint green light shows through a crack, until a hand covers it.
      who: ${leader} keeps a cousin, ${second}, in the ${hideout}, as neighbors stone anything that glows. Unarmed callers may visit.
      hidden: ${second.first} feels fine, is harmless to touch, and can stroll through zombies unnoticed. Given greasepaint, ${second.he} would love a job.
      cache: Among the blankets
      prize: blackout curtain
      props: blankets (mattress) in hideout; people in blankets; cache in blankets
      sight: No lamp, yet you could read in here. Light leaks from a pile of blankets.
    - id: more-washing
      when: {heads: 5+}
      hook: More washing than makes sense.
      look: A dozen odd socks dry under a bush, out of sight of the street.
      who: ${leader} hides runaways from a work gang in the ${hideout}. Anyone bringing the shackle key from ${source} is let in and hugged.
      wants: shackle key
      hidden: One runaway, ${second}, chalked the curb for the gang, who hold ${second.his} brother. They come at dawn; move the mark.
      cache: Under the bedding
      prize: hacksaw
      props: 4 bedroll (mattress) in hideout; bush (plant) in yard; cache in bedroll
      sight: Bedding from wall to wall. Chains, wrapped in rags to keep them quiet.
