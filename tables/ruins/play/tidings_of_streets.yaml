# Tidings of the streets: quarrels, stores, traders, prices and the fallout.
tidings_of_quarrel:
  extends: tidings
  when: {sort: quarrel}
  rows:
    - id: quarrel-shutters
      seen: The neighbors heard all of it, and went on washing the same dish.
      heard: The quarrel between ${band} and ${rival} has come to a head, over ${place}. Nobody nearby cares to go into it.
      notice: It is all over at ${place}. Do not come to look.
    - id: quarrel-both-sides
      seen: A woman with friends on both sides has stopped going out.
      heard: ${cap(band)} and ${rival} have had it out over ${place}. It's too late to take sides.
      notice: I was a friend to both. Please stop asking me which.
    - id: quarrel-unpacking
      seen: Down the street, the bags packed in case have not been unpacked.
      heard: The feud between ${band} and ${rival} over ${place} has gone the way that everybody feared.
      notice: Those who left ${street} because of the quarrel were right.
    - id: quarrel-asked
      seen: The neighbors remember exactly who was asked to step in.
      heard: That dispute between ${band} and ${rival} about ${place} boiled over, and nobody stopped it.
      notice: To all who meant to do something about ${place}. No need now.
    - id: quarrel-credit
      seen: Everyone now claims to have favored whichever way it went.
      heard: ${cap(band)} and ${rival} have done their worst over ${place}. You won't find anybody who didn't see it coming.
      notice: Whatever was said on ${street} during the trouble, let it be unsaid.
    - id: quarrel-playing
      seen: Children already play it in the street, and argue over the parts.
      heard: ${cap(band)} and ${rival} have gone too far over ${place}. The children saw it.
      notice: Parents, that game about ${place} is to stop.
    - id: quarrel-go-between
      seen: The neighbor who carried messages between them still has one, undelivered.
      heard: The trouble between ${band} and ${rival} over ${place} is past mending. No more word passes between them.
      notice: Holding one letter for ${rival}. It came too late to matter.
    - id: quarrel-sleep
      seen: The street claims to have slept through it, and is a little ashamed.
      heard: ${cap(band)} and ${rival} brought things to a head over ${place}, while the street pretended to sleep.
      notice: Nobody on ${street} heard anything. Agreed?
    - id: quarrel-written
      seen: An old man has written down what really happened, and hidden it.
      heard: The dispute over ${place} has turned out badly, between ${band} and ${rival}. Each end of ${street} tells it differently.
      notice: If you saw how the business of ${place} ended, remember it right.
    - id: quarrel-who-next
      seen: After that, the neighbors have begun to count each other's grudges.
      heard: ${cap(band)} and ${rival} have shown where a quarrel leads, over ${place}. The neighbors wonder who is next.
      notice: Got a grievance on ${street}? Say it now, while it is small.
    - id: quarrel-bookmaker
      when: {tone: mixed}
      seen: The corner bookmaker has declared it a draw and left town.
      heard: The feud of ${band} against ${rival} came to the point over ${place}. All bets are closed.
      notice: Wagers on the ${street} matter will be paid shortly. Do not follow me.
    - id: quarrel-seats
      when: {tone: mixed}
      seen: A neighbor who rented out seats is begging for a rematch.
      heard: The long-running quarrel of ${band} and ${rival} had its big finish over ${place}. Seats were sold.
      notice: For sale, bench, with fine view of dispute.
    - id: quarrel-mediator
      when: {tone: mixed}
      seen: A peacemaker arrived just afterward, with a twelve-point plan and sandwiches.
      heard: ${cap(band)} and ${rival} have aired their differences over ${place}. Advice came too late, but continues.
      notice: Peace conference canceled. Sandwiches going cheap.
    - id: quarrel-deaf
      when: {tone: mixed}
      seen: One neighbor napped through the ending, and nobody will tell it properly.
      heard: ${cap(band)} and ${rival} finally did something about ${place}. If you stepped away, you missed it.
      notice: Will trade one egg for a full account of events at ${place}.
    - id: quarrel-couple
      when: {tone: mixed}
      seen: A couple down the street, outdone, have given up shouting.
      heard: The feud at ${place} has set a record, between ${band} and ${rival}. Other quarrels on ${street} look amateurish.
      notice: Title of worst neighbors on ${street} has been awarded.
    - id: quarrel-petition
      when: {tone: mixed}
      seen: The petition asking them to stop got its last signature that same hour.
      heard: ${cap(band)} and ${rival} have not waited for a ruling on ${place}. The Committee for Doing Something is disappointed.
      notice: Victory supper for all who signed the petition. Bring supper.

tidings_of_rot:
  extends: tidings
  when: {sort: rot}
  rows:
    - id: rot-cans-tick
      seen: Something in it ticks in the dark, and now and then lets go.
      heard: Food has gone bad somewhere at ${place}. Passersby caught the sour smell, and stood there.
    - id: rot-flour
      seen: The top layer moves slightly, all over.
      heard: Grubs have got into some food at ${place}. The little gray moths in everybody's lamps came from there.
    - id: rot-saved-best
      seen: The best of it, saved for an occasion, went first.
      heard: Food that somebody put by has rotted at ${place}. It smelled sweet, and not in a good way.
    - id: rot-ants
      seen: A line of ants leads straight to it, for anyone who kneels.
      heard: Ants have found food spoiling at ${place}. They crossed ${street} in a line as thick as a bootlace.
    - id: rot-dated-lids
      seen: The spoiled part has a date on it, in careful handwriting.
      heard: Something fit to eat has been left to turn at ${place}. Hungry people slow down there without knowing why.
    - id: rot-potatoes
      seen: White threads of mold have reached a yard toward a crack of light.
      heard: Damp has ruined some food at ${place}. It smells of wet earth, and makes gardeners homesick.
    - id: rot-stain
      seen: A brown thread of something has crept out of the hiding place.
      heard: Wasps have found rotting food at ${place}. Cross over if you swell up.
    - id: rot-rats
      seen: Rats have tried all of the spoiled part, and finished none.
      heard: Rats have been at some forgotten food at ${place}. They are getting fat, and nobody else is.
    - id: rot-ham
      seen: Green fur has covered the worst of it, except for one old thumbprint.
      heard: Spoiled food brought the flies to ${place}. Folks counted heads along the street, and it isn't anybody.
    - id: rot-ration-card
      seen: Mold has crossed the ration calendar and reached days not yet eaten.
      heard: Food has been going moldy at ${place}, uneaten. Dogs sit down outside and whine.
    - id: rot-still
      when: {tone: mixed}
      seen: The bad half has become, by its own efforts, a kind of brandy.
      heard: Some food has fermented at ${place}. The sparrows there have been flying badly and picking fights.
    - id: rot-cheese
      when: {tone: mixed}
      seen: The spoiled part has grown a coat, and looks well in it.
      heard: Food has spoiled at ${place}. You could lean a bicycle against the smell.
    - id: rot-kraut
      when: {tone: mixed}
      seen: It smelled much the same before, so an expert had to be called.
      heard: That smell was food going off at ${place}. Residents of ${street} may stop blaming each other.
    - id: rot-dough
      when: {tone: mixed}
      seen: The bad part has swelled, and is slowly leaving.
      heard: Somebody's provisions have gone rotten at ${place}. They have been heard to sigh.
    - id: rot-eggs
      when: {tone: mixed}
      seen: It is going off a little at a time, like a slow salute.
      heard: That was rotten food at ${place}, and not a gas leak. We only wish it had been.
    - id: rot-possum
      when: {tone: mixed}
      seen: A possum lies among the spoiled part, too full to play dead.
      heard: A store of food has turned at ${place}. Every cat on ${street} has been to pay its respects.

tidings_of_restock:
  extends: tidings
  when: {sort: restock}
  rows:
    - id: restock-name-tapes
      seen: The sacks have had their name tapes unpicked, but the needle holes still spell.
      heard: ${cap(someone)} has new goods at ${place}. If you recognize anything, you get first refusal.
    - id: restock-household
      seen: It is plainly one household's hoard, down to the shelf paper.
      heard: There's fresh stock at ${place}. ${cap(someone)} bought it all from somebody who is traveling light now.
    - id: restock-washed
      seen: Everything has been scrubbed, and the scrub water buried.
      heard: ${cap(someone)} has new wares for sale at ${place}, very clean. Don't ask which direction they came from.
    - id: restock-shoulders
      seen: The pack straps have left sores that show through the trader's shirt.
      heard: ${cap(someone)} got a load of new stock through to ${place}, on foot. Don't expect to haggle.
    - id: restock-ring
      seen: There is a pale band on the trader's finger where the capital was.
      heard: ${cap(someone)} has staked everything on new stock. It's on show at ${place}.
    - id: restock-wrapped
      seen: Some of it is still in gift paper, with the cards attached.
      heard: There are new things for sale at ${place}, never used. ${cap(someone)} will take the tags off for you.
    - id: restock-river
      seen: River silt is drying in the seams of every crate.
      heard: ${cap(someone)} has fresh goods to sell at ${place}. It is all fine, once it has drained.
    - id: restock-pledges
      seen: These are pledges, and the people who left them come by to look.
      heard: Time ran out on some loans at ${place}. ${cap(someone)} has put the goods up for sale.
    - id: restock-mule
      seen: The mule that brought it has not been able to get up.
      heard: A load of trade goods came in for ${someone} at ${place}. The carter says he will not go back for more.
    - id: restock-held-back
      seen: One item is kept aside, for a customer who has stopped coming.
      heard: ${cap(someone)} has something to sell again. The line at ${place} formed before the crates were open.
    - id: restock-no-idea
      when: {tone: mixed}
      seen: The trader cannot identify one item, and dares not put a price on it.
      heard: New stock is in at ${place}! ${cap(someone)} has things you need, and a thing with a handle.
    - id: restock-grand-opening
      when: {tone: mixed}
      seen: It is the trader's fifth Going Out of Business sale.
      heard: ${cap(someone)} has had more stock delivered to ${place}. Everything must go, again.
    - id: restock-shill
      when: {tone: mixed}
      seen: A hired customer gasps at each item, sometimes before it is unwrapped.
      heard: ${cap(someone)} has a new line of goods at ${place}. Crowds are astonished, says this paid announcement.
    - id: restock-bowling
      when: {tone: mixed}
      seen: To get the good stuff, the trader had to take sixty bowling trophies.
      heard: ${cap(someone)} has restocked at ${place}. Every customer goes home a league champion.
    - id: restock-imported
      when: {tone: mixed}
      seen: The goods are labeled Imported, having come from across the street.
      heard: Exotic merchandise has reached ${place}. ${cap(someone)} says some of it is from the next county.
    - id: restock-one-owner
      when: {tone: mixed}
      seen: The tooth marks are being described as hand tooling.
      heard: ${cap(someone)} offers new arrivals at ${place}, lightly used by careful owners who didn't run fast enough.

tidings_of_dearer:
  extends: tidings
  when: {sort: dearer}
  rows:
    - id: dearer-recount
      seen: A recount found that the back row of supplies was empty boxes.
      heard: ${cap(goods)} prices are up at ${place}. They took inventory, and came out looking gray.
      notice: New ${goods} prices from today. We counted twice.
    - id: dearer-porters
      seen: The porters want danger pay, since something followed them home.
      heard: They're asking more for the ${goods} at ${place}. The porters won't go out except in pairs.
      notice: ${cap(goods)} prices raised. Complain to whoever will carry it for less.
    - id: dearer-quiet-buyer
      seen: A stranger bought heavily without haggling, and everyone wonders what the stranger knows.
      heard: ${cap(goods)} prices went up at ${place}, after a rush of buying. Nobody knows who started it.
      notice: Higher ${goods} prices until people calm down. No holding places.
    - id: dearer-sick-clerk
      seen: Whoever sets the prices has a doctor to pay.
      heard: ${cap(goods)} prices have risen at ${place}. They won't look you in the eye when they say it.
      notice: ${cap(goods)} prices are up. It is not greed. Please do not ask.
    - id: dearer-filter
      when: {goods: water}
      seen: Somebody's jug made a counter click, and now each must be tested.
      heard: Water costs more at ${place}. People are carrying it home slower, so as not to spill.
      notice: Water is up. Wash in it, then cook in it, then give thanks.
    - id: dearer-frog
      when: {tone: mixed, goods: water}
      seen: A frog was found living in it, which is advertised as proof of quality.
      heard: Water has gone up at ${place}. It is the same water, but it now has a reputation.
      notice: Frog-tested water. Naturally it costs more.
    - id: dearer-weevils
      when: {goods: food}
      seen: Weevils got in, and picking them out takes a fifth of the weight.
      heard: Food is dearer at ${place}. The scoop looks smaller too.
      notice: Food prices raised. Half portions sold. Quarter portions sold.
    - id: dearer-scale
      when: {tone: mixed, goods: food}
      seen: Someone repaired the scale, which had always favored the customer.
      heard: Food is up at ${place}, owing to an outbreak of accuracy.
      notice: Honest weight from now on. We apologize.
    - id: dearer-cough
      when: {goods: medicine}
      seen: A cough is going around, and the healthy are buying ahead.
      heard: Medicine has gone up at ${place}. They are cutting the pills with a razor.
      notice: Medicine costs more. Bring the patient, so we can see who needs it.
    - id: dearer-latin
      when: {tone: mixed, goods: medicine}
      seen: Somebody has learned to pronounce the labels.
      heard: Medicine is dearer at ${place}, now that it comes in Latin.
      notice: Pills are now Pilulae. Prices adjusted accordingly.
    - id: dearer-seep
      when: {goods: fuel}
      seen: A seam had been weeping into the ground, a cupful an hour.
      heard: Fuel is up at ${place}. People nearby are digging up the dirt and wringing it.
      notice: Fuel price raised. Go to bed earlier.
    - id: dearer-taster
      when: {tone: mixed, goods: fuel}
      seen: Whoever tests it by mouth has been testing a great deal.
      heard: Fuel costs more at ${place}. They blame evaporation, who is sleeping it off.
      notice: Fuel is up. It is NOT a beverage, Walter.
    - id: dearer-tube
      when: {goods: radio}
      seen: A tube has begun to flicker, and nobody has a spare.
      heard: Anything to do with radio costs more at ${place}. People are working out their messages beforehand, to save words.
      notice: Radio prices raised. Names of the missing still read free.
    - id: dearer-serial
      when: {tone: mixed, goods: radio}
      seen: A far station is airing a serial, and has reached the poisoning.
      heard: Radio prices have jumped at ${place}, and will stay up until we learn who did it.
      notice: Radio costs extra during the serial. Anyone telling the ending pays double.
    - id: dearer-duds
      when: {goods: arms}
      seen: One cartridge in three failed a test, and the rest became precious.
      heard: Arms cost more at ${place}. They've been test-firing, and there were a lot of clicks.
      notice: Arms prices up. Bring back your brass.
    - id: dearer-western
      when: {tone: mixed, goods: arms}
      seen: A cowboy novel is going from hand to hand, and everyone wants two.
      heard: Arms are dearer at ${place}. Demand is strong among people who have started saying reckon.
      notice: Arms prices raised. No twirling before purchase.

tidings_of_cheaper:
  extends: tidings
  when: {sort: cheaper}
  rows:
    - id: cheaper-fewer
      seen: Several regular customers have stopped coming, and nobody has gone to see why.
      heard: ${cap(goods)} prices are down at ${place}. The line is shorter than it was.
      notice: Lower ${goods} prices. Orders never collected are now for sale.
    - id: cheaper-false-wall
      seen: A shelf collapsed, and behind it was stock that nobody had counted.
      heard: They've cut the price of the ${goods} at ${place}. Go before they think better of it.
      notice: ${cap(goods)} prices cut while it lasts. Tell the old people first.
    - id: cheaper-conscience
      seen: A seller turned someone away, and later saw what came of it.
      heard: ${cap(goods)} prices have dropped at ${place}. They give no reason, and get short if you ask.
      notice: ${cap(goods)} prices lowered. If you were refused before, please come back.
    - id: cheaper-pushcart
      seen: An upstart has been underselling them from a baby carriage.
      heard: The ${goods} at ${place} can be had for less. An upstart who undersold them has a split lip, by the way.
      notice: We will match any ${goods} price. Tell us who offered it.
    - id: cheaper-valve
      when: {goods: water}
      seen: A valve that everyone took for rusted had only been shut.
      heard: Water is cheaper at ${place}. Somebody on the street has washed their hair.
      notice: Water is down. Bring the big pail.
    - id: cheaper-color
      when: {tone: mixed, goods: water}
      seen: It has turned faintly pink, though nobody can find anything wrong with it.
      heard: Water is going cheap at ${place}. Drink it with your eyes shut.
      notice: Pink water, reduced. No charge for the pink.
    - id: cheaper-wont-keep
      when: {goods: food}
      seen: A batch is about to turn, and nothing will save it.
      heard: Food is marked down at ${place}. Eat it the day you get it.
      notice: Cheap food. Boil it well. Do not put any by.
    - id: cheaper-labels
      when: {tone: mixed, goods: food}
      seen: A pallet of cans turned up without labels, and some of it is for dogs.
      heard: Food is a bargain at ${place}, for those who like surprises.
      notice: Mystery cans reduced. No shaking. No barking.
    - id: cheaper-bequest
      when: {goods: medicine}
      seen: A patient who had been saving up doses turned out not to need them.
      heard: Medicine is cheaper at ${place}. Some of the bottles have a name on them.
      notice: Medicine reduced, by the kindness of the late owner.
    - id: cheaper-horse
      when: {tone: mixed, goods: medicine}
      seen: A veterinarian's supply turned up, and each pill does for nine people.
      heard: Medicine is down at ${place}. Patients report a glossy coat.
      notice: Cheap medicine. Dose by weight. State how many hands high you are.
    - id: cheaper-siphon
      when: {goods: fuel}
      seen: Someone thin enough has been found to crawl into the wrecks and siphon.
      heard: Fuel has come down at ${place}. There were lamps lit on the street just for company.
      notice: Fuel is cheaper. Strain it through felt.
    - id: cheaper-fryer
      when: {tone: mixed, goods: fuel}
      seen: It is being stretched with old fryer grease, and works about as well.
      heard: Fuel is cheap at ${place}. Every engine in town smells of doughnuts, and it's hard on morale.
      notice: Fuel reduced. May attract dogs.
    - id: cheaper-silence
      when: {goods: radio}
      seen: A far station that everyone paid to hear has stopped answering.
      heard: Radio prices are down at ${place}. There's less to listen to.
      notice: Radio at reduced rates. We are still calling them every hour.
    - id: cheaper-polka
      when: {tone: mixed, goods: radio}
      seen: The clearest signal is one polka, repeating.
      heard: Radio prices have collapsed at ${place}. Those who have listened will know why.
      notice: Radio, cheap. It may not be the polka this time.
    - id: cheaper-widows
      when: {goods: arms}
      seen: Widows have been trading in what their husbands kept by the bed.
      heard: Arms are cheaper at ${place}. Most have initials on them.
      notice: Arms reduced. Secondhand. Some never fired in time.
    - id: cheaper-left
      when: {tone: mixed, goods: arms}
      seen: A whole crate turned up whose sights all pull to the left.
      heard: Arms are on sale at ${place}. Stand to the right of anyone who buys.
      notice: Bargain arms. Aim at the fellow next to him.

tidings_of_fading:
  extends: tidings
  when: {sort: fading, era: shortly}
  rows:
    - id: fading-counter
      seen: The meter reader tapped the dial, changed the battery, and then sat down.
      heard: The fallout has dropped all over town. On ${street} they shook the counter, to be sure.
    - id: fading-film
      seen: A strip of film left out overnight came back only gray.
      heard: There is less fallout coming off the crater, they say on ${street}. Cover your mouth anyway.
    - id: fading-too-late
      seen: A nurse wrote the new reading under the old ones, beside the names.
      heard: The fallout has weakened. On ${street} they are thinking of those who went out too soon.
    - id: fading-weeds
      seen: Chickweed has come up at the crater's edge, with the usual number of leaves.
      heard: The fallout has eased over the town. Somebody on ${street} has hung washing outdoors.
    - id: fading-metal-taste
      seen: The taste of pennies has faded, and people miss it without knowing what.
      heard: The fallout has fallen off across town. Food tastes like food again on ${street}.
    - id: fading-stakes
      seen: The warning stakes are being moved inward, by someone walking very slowly.
      heard: Word on ${street} is that the fallout has dropped. Let somebody else be first to prove it.
    - id: fading-reading-light
      when: {tone: mixed}
      seen: Those who read by the crater's glow are complaining of eyestrain.
      heard: The fallout is thinning. Old hands on ${street} say the air is not what they had in their day.
    - id: fading-tonic
      when: {tone: mixed}
      seen: A tonic seller is taking the credit, and has raised the price.
      heard: Good news for ${street}, the fallout has abated! The air is now only bad for you.
    - id: fading-canary
      when: {tone: mixed}
      seen: The official canary has been the same canary for a record stretch.
      heard: Fallout is down all over town. The canary on ${street} sang, and had to be told what it was doing.
    - id: fading-lead-hat
      when: {tone: mixed}
      seen: A man took off his lead hat, and walks with an odd lightness.
      heard: The town's fallout has slackened. On ${street}, lead aprons will be worn shorter this year.

tidings_of_the_all_clear:
  extends: tidings
  when: {sort: all_clear, era: shortly}
  rows:
    - id: all-clear-siren
      seen: A warden cranked the all clear until somebody took the handle away.
      heard: The worst of the fallout is over. On ${street} they have opened the windows, and do not know what to do next.
    - id: all-clear-rain
      seen: An old woman stood with her face up, hoping for rain, and nobody pulled her in.
      heard: The fallout has let up. They are taking the tape off the doors on ${street}.
    - id: all-clear-list
      seen: The meter reader ruled a line under the readings, and began to count the names.
      heard: It is safe to go out, they say on ${street}, if you mind the dust. Those who are sick from it are still sick.
    - id: all-clear-sale
      when: {tone: mixed}
      seen: Lead umbrellas are going at three for the price of one.
      heard: The fallout has let up. People on ${street} are at a loss for something to blame.
