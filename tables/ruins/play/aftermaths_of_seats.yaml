# A faction's seat is written by the faction.
seat_of_a_faction:
  extends: aftermath
  rows:
    - id: seat
      when: {what: seat}
      hook: ${creed.hook}
      look: ${creed.look}
      who: ${leader}${", like the last leader," if fate.late else ""} ${creed.does}
      hidden: ${creed.secret}
      sight: ${creed.sight}
      props: ${creed.props}
      night: ${creed.night}
      badge: ${creed.badge}
      habit: ${creed.habit}
      weakness: ${creed.weakness}
      cast:
        - use: part
          set:
            who: ${leader}
            says: ${stock_part(leader).manner.says if fate.late else creed.says}
            offers: ${creed.offers}
            wants: ${creed.asks}
            crossed: ${creed.crossed}
            bearing:
              fields:
                look: ${leader.likeness.text}
                voice: ${leader.bearing.voice if fate.late else creed.voice}
