# How a block's quarrel ends, and another begins.
falling_out:
  title: A block that has had a week's peace finds something else to quarrel over
  working: true
  params:
    part:
    day: 1
    blocks: ${[part]}
    block:
      default:
        link: blocks
        when: >-
          not it.life.dispute.story and it.life.dispute.ends + 7 <= day
          and count(it.buildings where it.sort == "peopled" and it.heads > 1 and not it.holder) > 1
          and count(it.buildings where not (it.fate or it.guards or it.scene)) > 2
        else: null
  rows:
    - when: block
      fields:
        changes:
          fields:
            of: ${block.life.dispute}
            outcome: null
            last_site: ${block.life.dispute.site.key}
            ends: ${day + 14 + 1d14}
            afresh: [sides, site, story]
        then:
          fields: {event: quarrel_beginning, about: "${block.life.dispute}"}

quarrel_beginning:
  title: The news of a quarrel, once it has sides
  working: true
  params: {part: }
  internal: [place]
  fields:
    place: ${part.site}
    text: "${cap(part.one.band)} and ${part.two.band} have fallen out, over ${place.address}: ${part.story.title}."
    told: {use: report}

retold:
  title: A quarrel's words, with its three buildings keyed as the news keys them
  working: true
  params: {words: , dispute: , one: "${dispute.sides[1]}", two: "${dispute.sides[2]}"}
  rows:
    - ${replace(replace(replace(words, dispute.site.text, dispute.site.address), one.text, one.address), two.text, two.address)}

quarrel_ending:
  title: An ignored quarrel comes to its stated end
  working: true
  params: {part: , day: 1}
  internal: [story, place, victims]
  fields:
    story: ${part.story}
    place: ${part.site}
    victims:
      roll: story.falls_on or "nobody"
      rows:
        one: ${[part.sides[1]]}
        two: ${[part.sides[2]]}
        both: ${part.sides}
        site: ${[place]}
        else: ${[]}
    text: >-
      Nobody settled ${story.title}, the quarrel over ${place.address}. It began: ${retold(story.summary, part)}
      It ends: ${retold(story.ignored, part)}
    told: {use: report, with: {sort: quarrel, band: "${part.one.band}", rival: "${part.two.band}"}}
    changes:
      fields: {of: "${part}", outcome: "${story.title}: ignored, it ended on day ${day}. ${story.ignored}"}
    then:
      each: victims
      fields: {event: quarrels_toll, about: "${it}", leaves: "${story.leaves}", over: "${story.title}"}

quarrels_toll:
  title: What the end of a quarrel does to a building
  working: true
  params:
    part:
    place: ${part}
    leaves: thinned
    over: The Alley Gate
    line: "The quarrel called ${over} ended badly: ${toll_wording(leaves, (place.second.name if leaves == 'thinned' else place.leader.name) or 'nobody')}."
  rows:
    - when: leaves == "burnt" and not place.wrecked
      internal: [fire]
      fields: {fire: {use: burning}, upset: "${place.address}", changes: "${fire.all}", then: "${fire.then}"}
    - when: (leaves == "stripped" or (leaves == "burnt" and place.wrecked)) and not (place.is_stripped or place.scene)
      fields:
        upset: ${place.address}
        changes: >-
          ${turning(place, fate(is_stripped=true, is_robbed=true, name="robbed", state="occupied"), ["situation", "second", "stranger"]).all
          if place.heads and not place.holder else turning(place, fate(is_stripped=true)).all}
    - when: place.heads > (1 if leaves == "thinned" else 0) and leaves not in ["burnt", "stripped"]
      internal: [loss]
      fields:
        loss:
          use: thinning
          with:
            lost: ${place.heads if leaves in ["emptied", "abandoned"] else 1}
            is_leader_lost: ${leaves != "thinned"}
            are_dead: ${leaves != "abandoned"}
        upset: ${place.address}
        changes: ${loss.all}
        then: ${loss.then}

toll_wording:
  title: Wording of what a quarrel cost
  working: true
  params: {leaves: thinned, someone: Irma Novak}
  roll: leaves
  rows:
    burnt: it was burnt out
    stripped: it was robbed bare
    emptied: all who lived here died
    abandoned: everyone left
    bereaved, thinned: it cost them ${someone}
