<creature version="1" world="critters" name="Looper"
          x-genes="++++--+-"
          y-genes="++----++"/>
