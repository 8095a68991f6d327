<creature version="1" world="floys" name="Terrier" top-speed="9" acceleration="0.8"
          metabolism="1.5" free-will="0.03" prey-far="40" prey-near="60"/>
