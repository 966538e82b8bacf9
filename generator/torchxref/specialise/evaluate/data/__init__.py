"""Operations on dynamic values, each run on all lanes and written as code."""
